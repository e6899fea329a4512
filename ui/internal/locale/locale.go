// Package locale keeps Fyne quiet where no language is set, as under
// LANG=C.UTF-8: it would log three errors, even on the command line.
//
// Fyne looks while it is being initialised. This package goes first because Go
// takes ready packages in the order of their paths, and Fyne's translations
// wait for text/template.
package locale

import "os"

func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		value := os.Getenv(name)
		if value == "C" || value == "POSIX" || len(value) > 1 && value[:2] == "C." || value == "" && name == "LANG" {
			_ = os.Setenv(name, "en_US.UTF-8") // failing costs only the noise
		}
	}
}
