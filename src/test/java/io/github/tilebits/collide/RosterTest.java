package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilebits.support.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A roster, through the set that shows it, against a plain list. */
class RosterTest {
    @Test
    void aSetListsItsBodiesAsAListWould() {
        for (int seed = 0; seed < Seeds.upTo(100); seed++) {
            Random random = new Random(seed);
            List<Body> all = bodies(random.nextInt(1, 150));
            BodySet set = new BodySet((mover, other) -> BodyResponse.BLOCK);
            List<Body> expected = new ArrayList<>();
            List<BodySnapshot> snapshots = List.of(new BodySnapshot(), new BodySnapshot());
            List<List<Body>> saved = new ArrayList<>(List.of(List.of(), List.of()));
            snapshots.forEach(set::saveTo);
            List<Body> found = new ArrayList<>();
            for (int i = 0; i < 600; i++) {
                Body body = all.get(random.nextInt(all.size()));
                int which = random.nextInt(2);
                int choice = random.nextInt(100);
                if (choice < 3) {
                    set.saveTo(snapshots.get(which));
                    saved.set(which, List.copyOf(expected));
                } else if (choice < 5) {
                    set.restoreFrom(snapshots.get(which));
                    expected = new ArrayList<>(saved.get(which));
                } else if (choice < (i < 300 ? 25 : 85)) {
                    set.remove(body);
                    expected.remove(body);
                } else if (!expected.contains(body)) {
                    set.add(body);
                    expected.add(body);
                }
                set.findIn(0, 0, 1000, 10, found);
                assertThat(IntStream.range(0, set.size()).mapToObj(set::get).toList())
                        .as("seed %d", seed)
                        .isEqualTo(expected)
                        .isEqualTo(found);
            }
            assertThatIllegalArgumentException().isThrownBy(() -> set.get(set.size()));
        }
    }

    /** Shifting the rest down at each removal would move 10^11 members. */
    @Test
    void aLoopMayRemoveAsItGoes() {
        int count = 1 << 19;
        Roster<Integer> roster = new Roster<>();
        for (int i = 0; i < count; i++) {
            roster.add(i);
        }
        for (int i = 0; i < roster.size(); i++) {
            roster.remove(roster.get(i));
        }
        assertThat(IntStream.range(0, count / 2).filter(i -> roster.get(i) != 2 * i + 1))
                .isEmpty();
        for (int i = roster.size() - 1; i > 0; i--) {
            roster.remove(roster.get(i));
        }
        assertThat(List.of(roster.size(), roster.get(0))).containsExactly(1, 1);
    }

    private static List<Body> bodies(int count) {
        return IntStream.range(0, count).mapToObj(i -> new Body(i, 0, 1, 1)).toList();
    }
}
