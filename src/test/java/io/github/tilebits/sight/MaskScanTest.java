package io.github.tilebits.sight;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.internal.bits.Chunks;
import io.github.tilebits.support.PlainTerrain;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.internal.Backing;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MaskScanTest {
    private static final int SIDE = 256;

    @Test
    void occupiedBlocksAndRaysFollowEveryKindOfEdit() {
        Random random = new Random(9);
        for (int round = 0; round < 30; round++) {
            BitmapMask mask = round % 2 == 0 ? BitmapMask.unbounded() : new BitmapMask(0, 0, SIDE - 3, SIDE - 9);
            BitmapMask saved = mask.copy();
            for (int i = 0; i < 30; i++) {
                edit(random, mask, saved);
                if (i % 7 == 0) {
                    saved = mask.copy();
                    assertBlocksAreExact(Backing.of(saved));
                }
                assertBlocksAreExact(Backing.of(mask));
                assertRaysMatchTheRowScan(random, mask);
            }
        }
    }

    @Test
    void diagonalTouchAtTheCornerOfFourChunksBlocksFromAllSides() {
        for (int flip = 0; flip < 2; flip++) {
            BitmapMask mask = new BitmapMask(128, 128);
            mask.set(63 + flip, 64, true);
            mask.set(64 - flip, 63, true);
            RayCaster caster = new RayCaster(mask);
            int dx = flip == 0 ? 100 : -100;

            assertThat(caster.canSee(64 - dx, 34, 64 + dx, 94)).isFalse();
            assertThat(caster.canSee(64 + dx, 94, 64 - dx, 34)).isFalse();
        }
    }

    private static void edit(Random random, BitmapMask mask, BitmapMask saved) {
        int x = random.nextInt(SIDE - 9);
        int y = random.nextInt(SIDE - 9);
        switch (random.nextInt(7)) {
            case 0 -> mask.fillCircle(x, y, random.nextInt(70));
            case 1 -> mask.eraseCircle(x, y, random.nextInt(70));
            case 2 -> mask.fillRect(x & -8, y & -8, 8 * random.nextInt(9), 8 * random.nextInt(9));
            case 3 -> mask.copyFrom(saved);
            case 4 -> mask.erase(saved, x % 5, y % 5);
            default -> mask.set(x, y, !mask.isSolid(x, y));
        }
    }

    private static void assertBlocksAreExact(Chunks chunks) {
        for (int top = -64; top <= SIDE; top += 64) {
            for (int left = -64; left <= SIDE; left += 64) {
                long expected = 0;
                for (int block = 0; block < 64; block++) {
                    int x = left + 8 * (block % 8);
                    int y = top + 8 * (block / 8);
                    expected |= chunks.anySolid(x, y, x + 7, y + 7) ? 1L << block : 0;
                }
                assertThat(chunks.occupiedBlocks((left - chunks.minX) >> 6, (top - chunks.minY) >> 6))
                        .isEqualTo(expected);
            }
        }
    }

    /** Half of the rays have their ends on corners of blocks, and many start or end outside the bounds. */
    private static void assertRaysMatchTheRowScan(Random random, BitmapMask mask) {
        RayCaster fast = new RayCaster(mask);
        RayCaster plain = new RayCaster(new PlainTerrain(mask));
        for (int i = 0; i < 20; i++) {
            double[] ends = random.doubles(4, -96, SIDE + 96).toArray();
            for (int end = 0; i % 2 == 0 && end < 4; end++) {
                ends[end] = 32 * Math.floor(ends[end] / 32);
            }
            assertThat(hits(fast, ends)).isEqualTo(hits(plain, ends));
        }
    }

    private static List<List<Double>> hits(RayCaster caster, double[] ends) {
        List<List<Double>> hits = new ArrayList<>();
        caster.forEachHit(
                ends[0],
                ends[1],
                ends[2],
                ends[3],
                hit -> hits.add(List.of((double) hit.cellX(), (double) hit.cellY(), hit.distance())));
        return hits;
    }
}
