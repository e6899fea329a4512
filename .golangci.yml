version: "2"

run:
  timeout: 20m

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way: main -> ui, app/cli -> app -> imagemap, core/solve -> core.
    depguard:
      rules:
        core:
          files: ["${base-path}/core/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        below-app:
          files: ["${base-path}/core/**", "${base-path}/imagemap/**", "${base-path}/assets/**"]
          deny:
            - { pkg: slidewise/app, desc: app builds on this package }
        core-has-no-pictures:
          files: ["${base-path}/core/**"]
          deny:
            - { pkg: slidewise/imagemap, desc: solvers see neither labels nor pictures }
        pictures-do-not-solve:
          files: ["${base-path}/imagemap/**"]
          deny:
            - { pkg: slidewise/core/solve, desc: app joins pictures and solvers }
        only-main-starts-the-command-line:
          files: ["${base-path}/app/**", "${base-path}/ui/**", "!${base-path}/app/cli/**"]
          deny:
            - { pkg: slidewise/app/cli, desc: the command line builds on app }
        only-ui-draws:
          files: ["${base-path}/app/**", "${base-path}/core/**", "${base-path}/imagemap/**", "${base-path}/assets/**"]
          deny:
            - { pkg: fyne.io, desc: Fyne belongs to ui and main }
            - { pkg: slidewise/ui, desc: ui builds on this package }
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go
        linters: [gocognit, unparam]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
