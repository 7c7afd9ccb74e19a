package io.github.tilebits.nav.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.internal.util.IntTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** {@link IntLists} against lists of the JDK. */
class IntListsTest {
    private final IntLists lists = new IntLists();
    private final IntTable entries = new IntTable(1);

    @Test
    void holdsWhatPlainListsHoldThroughAnyEdits() {
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            lists.clear();
            List<List<Integer>> expected = new ArrayList<>();
            for (int step = 0; step < 500; step++) {
                if (expected.isEmpty() || random.nextInt(25) == 0) {
                    assertThat(lists.add()).isEqualTo(expected.size());
                    expected.add(new ArrayList<>());
                }
                int list = random.nextInt(expected.size());
                int other = random.nextInt(expected.size());
                switch (random.nextInt(10)) {
                    case 0 -> {
                        lists.empty(list);
                        expected.get(list).clear();
                    }
                    case 1 -> {
                        lists.copy(other, list);
                        expected.set(list, new ArrayList<>(expected.get(other)));
                    }
                    default -> splice(list, expected.get(list), 2 + round, random);
                }
                assertThat(contents()).isEqualTo(expected);
                assertThat(lists.areEqual(list, other))
                        .isEqualTo(expected.get(list).equals(expected.get(other)));
            }
        }
    }

    @Test
    void listsThatGrowInTurnTakeSpaceInProportionToTheirEntries() {
        entries.add(7);
        for (int list = 0; list < 100; list++) {
            lists.add();
        }
        for (int i = 0; i < 100_000; i++) {
            lists.splice(i % 100, 0, 0, entries);
        }
        assertThat(lists.values().length).isBetween(100_000, 250_000);
    }

    private void splice(int list, List<Integer> expected, int most, Random random) {
        int from = random.nextInt(expected.size() + 1);
        int to = Math.min(expected.size(), from + random.nextInt(most));
        List<Integer> added = random.ints(random.nextInt(most), -2, 3).boxed().toList();
        entries.clear();
        added.forEach(entries::add);
        lists.splice(list, from, to, entries);
        expected.subList(from, to).clear();
        expected.addAll(from, added);
    }

    private List<List<Integer>> contents() {
        List<List<Integer>> contents = new ArrayList<>();
        for (int list = 0; list < lists.count(); list++) {
            List<Integer> values = new ArrayList<>();
            for (int index = 0; index < lists.size(list); index++) {
                values.add(lists.get(list, index));
            }
            contents.add(values);
        }
        return contents;
    }
}
