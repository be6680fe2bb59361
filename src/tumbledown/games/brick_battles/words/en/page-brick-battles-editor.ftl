### Loads on demand.
### The map editor, and a player's own map in a form.

page-brick-battles-editor-title = Map editor
page-brick-battles-editor-name = Map name
page-brick-battles-editor-first-name = My map
page-brick-battles-editor-3d = 3D
page-brick-battles-editor-preview = Your map in 3D, set up for a battle
page-brick-battles-editor-outdated = Mend the faults, and your map will be built here.
page-brick-battles-editor-grid = Your map from above. The arrow keys choose a square, and Space paints it.
page-brick-battles-editor-square = { $x }, { $y }: { $what }
page-brick-battles-editor-zoom-in = Zoom in
page-brick-battles-editor-zoom-out = Zoom out

## What to paint

page-brick-battles-editor-paints = What to paint
page-brick-battles-editor-paint-ground = Ground
page-brick-battles-editor-about-ground = Paint ground to rub other things out.
page-brick-battles-editor-paint-water = Water
page-brick-battles-editor-about-water = Drag on the map to paint water. Figures swim slowly, but they are harder to hit.
page-brick-battles-editor-paint-bridge = Bridge
page-brick-battles-editor-about-bridge = Paint a bridge over water, and figures can run across.
page-brick-battles-editor-paint-wall = Wall
page-brick-battles-editor-about-wall = These walls are fixed. They stop figures and shots, and nothing can break them.
page-brick-battles-editor-paint-tower = Tower
page-brick-battles-editor-about-tower = Each team has one tower, at its own end of the map.
page-brick-battles-editor-paint-launcher = Launcher
page-brick-battles-editor-about-launcher = Launchers are the big guns. Paint them on the tower.
page-brick-battles-editor-paint-plant = Plant
page-brick-battles-editor-about-plant = Power plants keep a tower locked. A wide one is easier to hit.
page-brick-battles-editor-paint-block = Start
page-brick-battles-editor-about-block = A team's figures start on these starting blocks.

## Tools

page-brick-battles-editor-tools = How to paint
page-brick-battles-editor-tool-pen = Pen
page-brick-battles-editor-tool-box = Box
page-brick-battles-editor-tool-slide = Slide
page-brick-battles-editor-mirror = Mirrors
page-brick-battles-editor-tool-teams = Mirror teams
page-brick-battles-editor-tool-flanks = Mirror edges
page-brick-battles-editor-tool-undo = Undo
page-brick-battles-editor-tool-redo = Redo

## Faults

page-brick-battles-editor-faults = Faults
page-brick-battles-editor-checking = Checking your map…
page-brick-battles-editor-ready =
    { $count ->
        [0] Ready to play
        [one] Ready to play, with a warning
       *[other] Ready to play, with { $count } warnings
    }
page-brick-battles-editor-to-mend =
    { $count ->
        [one] One fault to mend
       *[other] { $count } faults to mend
    }
page-brick-battles-editor-mend-first = Mend this first. { $fault }

## Settings

page-brick-battles-editor-settings = Size and more
page-brick-battles-editor-setting-width = Squares across
page-brick-battles-editor-setting-length = Squares from end to end
page-brick-battles-editor-setting-tower_height = Height of the towers
page-brick-battles-editor-setting-fixed_wall_height = Height of your walls
page-brick-battles-editor-setting-walls = Walls that each team builds
page-brick-battles-editor-other-half = The other team's half is
page-brick-battles-editor-mirrored = A mirror image
page-brick-battles-editor-turned = Turned round
page-brick-battles-editor-copy-half = Copy the Knights' half to the Vampires
page-brick-battles-editor-start-again = Start from another map. Undo brings yours back.
page-brick-battles-editor-open = Open a map file
page-brick-battles-editor-done = Done

## Using the map

page-brick-battles-editor-playtest = Playtest
page-brick-battles-editor-download = Download
page-brick-battles-editor-share = Share
page-brick-battles-editor-link = Link to your map
page-brick-battles-editor-link-about = The whole map is inside the link. Whoever opens it gets a copy of their own, to play on or change.
page-brick-battles-editor-bad-link = This link's map can't be read. Part of the link may be missing.

## In a form

page-brick-battles-editor-draw = Draw a map
page-brick-battles-editor-edit = Change this map
page-brick-battles-editor-mend = Mend it in the editor
page-brick-battles-editor-own-map =
    { $count ->
        [0] Your own map
        [one] Your own map, with a warning
       *[other] Your own map, with { $count } warnings
    }
