package io.github.tilebits.bench.pixels;

import io.github.tilebits.bench.grids.QueryCursor;
import io.github.tilebits.bench.report.Rival;
import io.github.tilebits.bench.report.Row;
import io.github.tilebits.terrain.BitmapMask;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Whether a character touches the terrain. Every contender stops at the first pixel that they share. */
@Row(primitive = "BitmapMask", work = "64x64 sprite against terrain", checks = 1, headline = true, order = 200)
public class SpriteOverlapBenchmark extends PixelBenchmark {
    private static final int SIZE = 64;
    private static final int MOST_TRIES = 10_000;

    /**
     * At the surface, the sprite's box holds both rock and air, so that no test is settled by an empty or full area.
     */
    @Param({"anywhere", "surface"})
    public String place;

    private final QueryCursor cursor = new QueryCursor(QueryCursor.QUERIES);
    private final int[] xs = new int[QueryCursor.QUERIES];
    private final int[] ys = new int[QueryCursor.QUERIES];
    private BitmapMask mask;
    private BitmapMask sprite;
    private FlatBits flat;
    private long[] spriteRows;
    private int[] argb;
    private int[] spriteArgb;
    private int width;

    @Override
    protected void prepare(PixelLevel level, Random random) {
        PixelLevel character = PixelLevel.draw(SIZE, SIZE, SpriteOverlapBenchmark::isOnCharacter);
        mask = level.mask();
        sprite = character.mask();
        flat = new FlatBits(mask);
        spriteRows =
                IntStream.range(0, SIZE).mapToLong(y -> sprite.rowBits(0, y)).toArray();
        argb = level.argb();
        spriteArgb = character.argb();
        width = level.width();
        choosePlaces(random);
        for (int i = 0; i < xs.length; i++) {
            boolean expected = overlapsInArgb(xs[i], ys[i]);
            if (mask.overlaps(sprite, xs[i], ys[i]) != expected
                    || flat.overlaps(spriteRows, xs[i], ys[i]) != expected) {
                throw new IllegalStateException("the contenders differ at " + xs[i] + ", " + ys[i]);
            }
        }
    }

    @Benchmark
    public boolean tilebits() {
        int i = cursor.next();
        return mask.overlaps(sprite, xs[i], ys[i]);
    }

    @Benchmark
    @Rival(name = "ARGB loop", goal = 30)
    public boolean argbLoop() {
        int i = cursor.next();
        return overlapsInArgb(xs[i], ys[i]);
    }

    @Benchmark
    @Rival(name = "flat long[]", goal = 1 / 1.3)
    public boolean flatWords() {
        int i = cursor.next();
        return flat.overlaps(spriteRows, xs[i], ys[i]);
    }

    private boolean overlapsInArgb(int left, int top) {
        for (int y = 0; y < SIZE; y++) {
            int row = (top + y) * width + left;
            for (int x = 0; x < SIZE; x++) {
                if (PixelLevel.isSolid(spriteArgb[y * SIZE + x] & argb[row + x])) {
                    return true;
                }
            }
        }
        return false;
    }

    private void choosePlaces(Random random) {
        boolean atSurface = switch (place) {
            case "anywhere" -> false;
            case "surface" -> true;
            default -> throw new IllegalArgumentException("place must be anywhere or surface, but is " + place);
        };
        BitmapMask box = PixelLevel.draw(SIZE, SIZE, (x, y) -> true).mask();
        for (int i = 0; i < xs.length; i++) {
            int tries = 0;
            do {
                if (tries++ == MOST_TRIES) {
                    throw new IllegalArgumentException(terrain + " has next to no surface between rock and air");
                }
                xs[i] = random.nextInt(width - SIZE + 1);
                ys[i] = random.nextInt(mask.height() - SIZE + 1);
            } while (atSurface && mask.overlapArea(box, xs[i], ys[i]) % (SIZE * SIZE) == 0);
        }
    }

    /** A head, a trunk, outstretched arms and two legs, which reach all four sides of the box. */
    private static boolean isOnCharacter(int x, int y) {
        double fromMiddle = Math.abs(x - 31.5);
        boolean head = Math.hypot(fromMiddle, y - 11) < 12;
        boolean trunk = Math.hypot(fromMiddle, y - 35) < 17;
        boolean arm = Math.abs(y - 24 - fromMiddle / 3) < 4;
        boolean leg = y > 44 && Math.abs(fromMiddle - 10) < 6;
        return head || trunk || arm || leg;
    }
}
