package io.github.tilebits.collide;

import static io.github.tilebits.collide.MaskIndexTest.block;
import static io.github.tilebits.support.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.tilebits.internal.util.World;
import io.github.tilebits.support.Garbage;
import io.github.tilebits.terrain.BitmapMask;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlatformsTest {
    private final Platforms platforms = new Platforms();
    private final List<PlacedMask<Platform>> near = new ArrayList<>();

    private record Expected(Platform platform, double x, double y) {
        Rectangle bounds() {
            BitmapMask shape = platform.shape();
            return new Rectangle(
                    (int) Math.rint(x) + shape.minX(),
                    (int) Math.rint(y) + shape.minY(),
                    shape.width(),
                    shape.height());
        }
    }

    private record Saved(PlatformSnapshot snapshot, List<Expected> expected) {}

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void agreesWithAPlainListThroughChangesAndRollbacks(int seed) {
        Random random = new Random(seed);
        List<BitmapMask> shapes = Stream.generate(() -> MaskIndexTest.randomShape(random))
                .limit(9)
                .toList();
        List<Expected> plain = new ArrayList<>();
        List<Platform> everAdded = new ArrayList<>();
        List<Saved> saves = new ArrayList<>();
        for (int step = 0; step < 1000; step++) {
            double x = random.nextInt(-1200, 1200) / 4.0;
            double y = random.nextInt(-1200, 1200) / 4.0;
            int chosen = random.nextInt(Math.max(1, plain.size()));
            int action = plain.isEmpty() ? 0 : random.nextInt(20);
            if (action < 8) {
                Platform added = platforms.add(shapes.get(step % shapes.size()), x, y);
                everAdded.add(added);
                plain.add(new Expected(added, x, y));
            } else if (action < 11) {
                plain.remove(chosen).platform().remove();
            } else if (action < 17) {
                plain.get(chosen).platform().setPosition(x, y);
                plain.set(chosen, new Expected(plain.get(chosen).platform(), x, y));
            } else if (action < 19 || saves.isEmpty()) {
                PlatformSnapshot snapshot = saves.size() > 4 ? saves.remove(0).snapshot() : new PlatformSnapshot();
                platforms.saveTo(snapshot);
                saves.add(new Saved(snapshot, List.copyOf(plain)));
            } else {
                Saved saved = saves.get(random.nextInt(saves.size()));
                platforms.restoreFrom(saved.snapshot());
                plain = new ArrayList<>(saved.expected());
            }
            check(plain, everAdded, new Rectangle((int) y, (int) x, random.nextInt(1, 200), random.nextInt(1, 200)));
        }
    }

    private void check(List<Expected> plain, List<Platform> everAdded, Rectangle area) {
        assertThat(platforms.size()).isEqualTo(plain.size());
        assertThat(everAdded.stream()
                        .filter(it -> !it.isRemoved())
                        .map(it -> new Expected(it, it.x(), it.y()))
                        .toList())
                .isEqualTo(plain);
        platforms.hash.collect(area.x, area.y, area.x + area.width - 1, area.y + area.height - 1, near);
        assertThat(near.stream().map(PlacedMask::value))
                .containsExactlyInAnyOrderElementsOf(plain.stream()
                        .filter(it -> it.bounds().intersects(area))
                        .map(Expected::platform)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0", "1.5, 2", "2.5, 2", "-0.5, 0", "-1.5, -2", "0.75, 1"})
    void isSolidAtTheNearestPixelWithHalvesToEven(double position, int pixel) {
        Platform platform = platforms.addOneWay(block(4, 4), position, 9);
        assertThat(platform.pixelX()).isEqualTo(pixel);
        platform.setPosition(9, position);
        assertThat(platform.pixelY()).isEqualTo(pixel);
        assertThat(platform.y()).isEqualTo(position);
        assertThat(platform.isOneWay()).isTrue();
    }

    @Test
    void restoresAPixelThatIsNotTheRoundedPosition() {
        Platform platform = platforms.add(block(4, 4), 0, 0);
        platform.place(1 << 15, 0, 1, 0);
        PlatformSnapshot snapshot = new PlatformSnapshot();
        platforms.saveTo(snapshot);
        platform.setPosition(70, 70);
        platforms.restoreFrom(snapshot);

        assertThat(platform.x()).isEqualTo(0.5);
        assertThat(platform.pixelX()).isOne();
    }

    @Test
    void wrongArgumentsChangeNothing() {
        Platform platform = platforms.add(block(4, 4), 1, 2);
        PlatformSnapshot foreign = new PlatformSnapshot();
        new Platforms().saveTo(foreign);

        assertRefused(() -> platform.setPosition(5, Double.NaN), "y must be within the world");
        assertRefused(() -> platform.setPosition(World.LIMIT - 3, 5), "keep the shape in the world");
        assertRefused(() -> platforms.add(block(4, 4), 0, World.LIMIT - 3), "keep the shape in the world");
        assertRefused(() -> platforms.restoreFrom(foreign), "snapshot must be");
        assertRefused(() -> platforms.restoreFrom(new PlatformSnapshot()), "snapshot must be");

        assertThat(List.of(platform.x(), platform.y())).containsExactly(1.0, 2.0);
        assertThat(platforms.size()).isOne();
    }

    @Test
    void aRemovedPlatformCannotMove() {
        Platform platform = platforms.add(block(4, 4), 1, 2);
        platform.remove();
        platform.remove();

        assertThatIllegalStateException()
                .isThrownBy(() -> platform.setPosition(0, 0))
                .withMessageContaining("solid platform of 4x4 pixels at (1, 2) has been removed");
        assertThat(platforms.size()).isZero();
    }

    @Test
    void aWarmRollbackAllocatesNothing() {
        Platform moved = platforms.add(block(4, 4), 0, 0);
        Platform removed = platforms.add(block(4, 4), 2, 2);
        PlatformSnapshot snapshot = new PlatformSnapshot();

        long bytes = Garbage.bytesOnceWarm(() -> {
            platforms.saveTo(snapshot);
            moved.setPosition(900.5, 900);
            removed.remove();
            platforms.restoreFrom(snapshot);
            platforms.hash.collect(0, 0, 9, 9, near);
        });

        assertThat(bytes).isZero();
        assertThat(near).containsExactlyInAnyOrder(moved.mask, removed.mask);
    }
}
