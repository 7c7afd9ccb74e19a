package io.github.tilebits;

import io.github.tilebits.collide.PointProbeCollider;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.ContentHash;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileGrid;
import java.util.List;
import java.util.Random;

/** Tiles, pixels and one-way ledges, which are built on and dug away as the game goes. */
final class GameLevel implements GamePart {
    static final int TILE = 16;
    static final int COLUMNS = 16;
    static final int ROWS = 10;

    /** The id of tiles that are open but costly. */
    static final int SWAMP = 3;

    final TileGrid tiles = new TileGrid(COLUMNS, ROWS, TILE).solidWhere(id -> id != 0 && id != SWAMP);
    final TileGrid ledges = new TileGrid(COLUMNS, ROWS, TILE);

    /** The tiles, the pixels, or both. */
    final Terrain solid;

    final Down down;

    private final BitmapMask pixels = new BitmapMask(COLUMNS * TILE, ROWS * TILE);
    private final List<ContentHash> hashes =
            List.of(new ContentHash(tiles), new ContentHash(ledges), new ContentHash(pixels));

    GameLevel(Random random) {
        solid = List.of(tiles, pixels, Terrain.union(tiles, pixels)).get(random.nextInt(3));
        down = random.nextBoolean() ? Down.POSITIVE_Y : Down.NEGATIVE_Y;
        for (int i = 0; i < 30; i++) {
            edit(random);
        }
    }

    @Override
    public void play(Random input) {
        if (input.nextInt(8) == 0) {
            edit(input);
        }
    }

    @Override
    public Runnable save() {
        TileGrid savedTiles = tiles.copy();
        TileGrid savedLedges = ledges.copy();
        BitmapMask savedPixels = pixels.copy();
        return () -> {
            tiles.copyFrom(savedTiles);
            ledges.copyFrom(savedLedges);
            pixels.copyFrom(savedPixels);
        };
    }

    @Override
    public List<Object> observe() {
        return hashes.stream().<Object>map(ContentHash::value).toList();
    }

    PointProbeCollider.Builder platformer() {
        return PointProbeCollider.platformer(solid, down).oneWay(ledges).stayInBounds(true);
    }

    PointProbeCollider topDown() {
        return PointProbeCollider.topDown(solid).stayInBounds(true).build();
    }

    /** A speed downwards, as a move along y. */
    double alongY(double speedDown) {
        return down == Down.POSITIVE_Y ? speedDown : -speedDown;
    }

    static int anyX(Random random) {
        return random.nextInt(TILE, (COLUMNS - 1) * TILE);
    }

    static int anyY(Random random) {
        return random.nextInt(TILE, (ROWS - 1) * TILE);
    }

    private void edit(Random random) {
        int x = anyX(random);
        int y = anyY(random);
        switch (random.nextInt(6)) {
            case 0 -> tiles.fillRect(x / TILE, y / TILE, 2, 1, random.nextInt(1, 3));
            case 1 -> tiles.fillRect(x / TILE, y / TILE, 2, 2, random.nextBoolean() ? 0 : SWAMP);
            case 2 -> ledges.fillRect(x / TILE, y / TILE, 2, 1, random.nextInt(2));
            case 3 -> pixels.fillCircle(x, y, random.nextInt(2, 16));
            case 4 -> pixels.fillRect(x, y, random.nextInt(1, 50), random.nextInt(1, 10));
            default -> pixels.eraseCircle(x, y, random.nextInt(8, 30));
        }
    }
}
