### What is wrong with a map. Settings such as `plate`, and the drawing's letters, are typed as they are in any language.

# This and the next go in a sentence such as "Unknown map 'moat'."
brick-battles-map-kind = map
brick-battles-map-kind-setting = setting
brick-battles-map-too-long = The map is longer than the limit of { $most } characters.
# $fault is one of the sentences below.
brick-battles-map-line = Line { NUMBER($line, useGrouping: 0) } of the map: { $fault }

## Settings

brick-battles-map-empty = There is nothing in it: no setting, and no drawing.
brick-battles-map-set-twice = '{ $setting }' was already set on line { NUMBER($line, useGrouping: 0) }.
brick-battles-map-not-a-setting = { $text } isn't a setting. Write one a line, such as walls = 3.
brick-battles-map-missing-setting = The map ends with no line such as '{ $example }'.
brick-battles-map-name-length = The name must have from 1 to { $most } characters.
brick-battles-map-other-version = It has format version { $version }. This Tumbledown reads versions 1 to { $newest }.
brick-battles-map-out-of-range = '{ $setting }' must be a whole number from { $low } to { $high }, not { $value }.
brick-battles-map-not-in-version-1 = '{ $setting }' needs version = 2, which draws the whole field.
brick-battles-map-not-in-version-2 = '{ $setting }' belongs to version = 1. In version 2, draw the whole field under 'field ='.

## The rows of the drawing

brick-battles-map-no-drawing = The drawing should follow this line, but there is none.
brick-battles-map-stray-letter = { $letter } means nothing in the yard. Draw with T (tower), L (launcher), P (power plant), S (starting block) and a dot (ground). Water, bridges and fixed walls need version = 2.
brick-battles-map-stray-letter-in-field = { $letter } means nothing in the field. Draw with T (tower), L (launcher), P (power plant), S (starting block), ~ (water), B (bridge), X (fixed wall) and a dot (ground).
brick-battles-map-spaces = This row has spaces that could be ground, or could be nothing. Put a dot on each square of ground.
brick-battles-map-hash = This row is drawn with #, which starts a comment. Draw a fixed wall with X, in a map of version = 2. If it is a comment, put a word in it.
brick-battles-map-uneven-row = This row has { NUMBER($count, useGrouping: 0) } squares, and others have { NUMBER($usual, useGrouping: 0) }.
brick-battles-map-too-many-rows = The yard has more than the limit of { $most } rows.
brick-battles-map-too-wide = The yard is { NUMBER($count, useGrouping: 0) } squares wide, and the three plates only { $most }.

## What makes a map unplayable. $team is the Knights or the Vampires.

brick-battles-map-width = The field must be from { $low } to { $high } squares wide, not { $count }.
brick-battles-map-length = The field must be from { $low } to { $high } rows long, not { $count }. Draw both sides.
brick-battles-map-too-large = The field has { $count } squares, and the limit is { $most }.
brick-battles-map-too-fine = The water, bridges and fixed walls make { $count } rectangles, and the limit is { $most }. Draw fewer small bits.
brick-battles-map-starting-blocks = The { $team } need { $least } starting blocks (S) or more, not { $count }.
brick-battles-map-towers = The { $team } need one tower (T), not { $count }.
brick-battles-map-tower-shape = The tower of the { $team } must be a whole rectangle.
brick-battles-map-tower-row = The tower of the { $team } must start in their first row, at the edge, so that nobody can hide behind it.
brick-battles-map-tower-shut-in = The tower of the { $team } is shut in, so nobody could climb it.
brick-battles-map-launchers = The tower of the { $team } needs two launchers (L), not { NUMBER($count, useGrouping: 0) }.
brick-battles-map-plants = The { $team } need two power plants (P) that don't touch, not { $count }.
brick-battles-map-plant-shape = A power plant of the { $team } must be a whole rectangle.
brick-battles-map-plant-size = A power plant of the { $team } can be at most { $most } squares each way.
brick-battles-map-no-room-for-plates = The { $team } need { $least } rows for their baseplates, between their starting blocks and the middle or the river.
brick-battles-map-unreachable-tower = The { $team } have no way to the other side's tower.

## Warnings. Each goes with squares that are marked or listed.

brick-battles-map-block-shut-in = Some of the { $team } start with no way to the other side's tower.
brick-battles-map-cannot-be-hit = No gun can get a good shot at a figure that hides here. Make the fixed walls lower, or fill these squares in.
brick-battles-map-plant-cannot-fall = A fixed wall behind this power plant holds it up, so shots may never topple it.
brick-battles-map-shut-off = No figure can get to these squares, or to a power-up that is put here.
brick-battles-map-corner-gap = These fixed walls touch only at a corner, so figures can slip between them.
brick-battles-map-full-plate = This baseplate has too little dry ground, so some power-ups may be left out.
brick-battles-map-sides-differ = The two sides differ here, so one of them may have an easier game.
