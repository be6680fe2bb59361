### What is wrong with a map. Settings such as `plate`, and the yard's letters, are typed as they are in any language.

# This and the next go in a sentence such as "Unknown map 'moat'."
brick-battles-map-kind = map
brick-battles-map-kind-setting = setting
brick-battles-map-too-long = The map is longer than the limit of { $most } characters.
# $fault is one of the sentences below.
brick-battles-map-line = Line { NUMBER($line, useGrouping: 0) } of the map: { $fault }

## Settings

brick-battles-map-set-twice = '{ $setting }' was already set on line { NUMBER($line, useGrouping: 0) }.
brick-battles-map-not-a-setting = { $text } isn't a setting. Write one a line, such as plate = 8.
brick-battles-map-missing-setting = The map ends with no line such as '{ $example }'.
brick-battles-map-name-length = The name must have from 1 to { $most } characters.
brick-battles-map-other-version = It has format version { $version }. This Tumbledown reads version { $wanted }.
brick-battles-map-out-of-range = '{ $setting }' must be a whole number from { $low } to { $high }, not { $value }.

## The yard

brick-battles-map-too-many-rows = The yard has more than the limit of { $most } rows.
brick-battles-map-stray-letter = { $letter } means nothing in the yard. Draw with T (tower), L (launcher), P (power plant), S (starting block) and a dot (ground).
brick-battles-map-no-yard = The yard's drawing should follow this line, but there is none.
brick-battles-map-uneven-row = This row of the yard has { NUMBER($count, useGrouping: 0) } squares, and others have { NUMBER($usual, useGrouping: 0) }.
brick-battles-map-too-wide = The yard is { NUMBER($count, useGrouping: 0) } squares wide, and the three plates only { $most }.
brick-battles-map-starting-blocks = The yard needs { $least } starting blocks (S) or more, not { $count }.
brick-battles-map-towers = The yard needs one tower (T), not { $count }.
brick-battles-map-tower-shape = The tower must be a whole rectangle.
brick-battles-map-tower-row = The tower must start in the first row, so that none can hide behind it.
brick-battles-map-tower-shut-in = Power plants shut the tower in, so that nobody could climb it.
brick-battles-map-launchers = The tower needs two launchers (L), not { NUMBER($count, useGrouping: 0) }.
brick-battles-map-plants = The yard needs two power plants (P) that don't touch, not { $count }.
brick-battles-map-plant-shape = A power plant must be a whole rectangle.
brick-battles-map-plant-size = A power plant can be at most { $most } squares each way.
