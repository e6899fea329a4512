package main

import "slidewise/core"

// recipe lists the stages, each after the one that it starts from.
var recipe = []stage{
	{name: "base", metric: core.Tiles, size: squarish(5, 9), width: 24, layers: 2_500_000, rate: 0.003, byCell: true},
	{name: "tiles-thin", from: "base", metric: core.Tiles, size: thin, width: 48, layers: 600_000, rate: 0.003},
	{name: "tiles-small", from: "base", metric: core.Tiles, size: squarish(5, 7), width: 80, layers: 1_800_000, rate: 0.0012},
	{name: "tiles-medium", from: "base", metric: core.Tiles, size: squarish(7, 10), width: 64, layers: 1_800_000, rate: 0.0012},
	{name: "clicks-base", from: "base", metric: core.Clicks, size: squarish(4, 8), width: 24, layers: 1_000_000, rate: 0.004},
	{name: "clicks-wide", from: "clicks-base", metric: core.Clicks, size: squarish(8, 16), width: 32, layers: 400_000, rate: 0.0015, ranksOnly: true},
	{name: "clicks-small", from: "clicks-base", metric: core.Clicks, size: squarish(5, 8), width: 48, layers: 900_000, rate: 0.0015, ranksOnly: true},
	{name: "tiles-tiny", from: "tiles-small", metric: core.Tiles, size: squarish(5, 6), width: 160, layers: 1_500_000, rate: 0.0008},
	{name: "tiles-large", from: "tiles-medium", metric: core.Tiles, size: squarish(11, 16), width: 64, layers: 1_600_000, rate: 0.001, ranksOnly: true},
	{name: "clicks-large", from: "clicks-wide", metric: core.Clicks, size: squarish(9, 16), width: 64, layers: 600_000, rate: 0.001, ranksOnly: true},
}
