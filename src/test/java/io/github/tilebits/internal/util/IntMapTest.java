package io.github.tilebits.internal.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.tilebits.support.Garbage;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class IntMapTest {
    private final IntMap map = new IntMap();

    @Test
    void agreesWithAHashMap() {
        Random random = new Random(1);
        Map<Integer, Integer> twin = new HashMap<>();
        for (int round = 0; round < 60; round++) {
            int[] keys = random.ints(1 + random.nextInt(400), 0, round % 2 == 0 ? 500 : Integer.MAX_VALUE)
                    .toArray();
            for (int i = 0; i < 2000; i++) {
                int key = keys[random.nextInt(keys.length)];
                assertEquals(twin.getOrDefault(key, -7), map.get(key, -7));
                if (random.nextInt(3) == 0) {
                    assertEquals(twin.remove(key) != null, map.remove(key));
                } else {
                    twin.put(key, random.nextInt());
                    map.put(key, twin.get(key));
                }
            }
            assertEquals(twin.size(), map.size());
            Map<Integer, Integer> listed = new HashMap<>();
            for (int entry = 0; entry < map.size(); entry++) {
                listed.put(map.key(entry), map.value(entry));
            }
            assertEquals(twin, listed);
            if (round % 3 == 0) {
                map.clear();
                twin.clear();
            }
        }
    }

    @Test
    void listsKeysInOrderOfFirstAddingAndKeepsItsMemory() {
        Runnable fill = () -> {
            map.clear();
            for (int i = 0; i < 200; i++) {
                map.put(99 - i % 100, i);
            }
        };
        assertThat(Garbage.bytesOnceWarm(fill)).isZero();
        for (int entry = 0; entry < 100; entry++) {
            assertEquals(99 - entry, map.key(entry));
            assertEquals(100 + entry, map.value(entry));
        }
    }

    @Test
    void numbersPairsOfAnySignInOrderOfAdding() {
        for (int i = 0; i < 2 * 900; i++) {
            assertEquals(i % 900, map.add(i % 30 - 15, i % 900 / 30 - 15));
        }
        for (int entry = 0; entry < 900; entry++) {
            assertEquals(entry % 30 - 15, map.key(entry));
            assertEquals(entry / 30 - 15, map.secondKey(entry));
            assertEquals(entry, map.find(map.key(entry), map.secondKey(entry)));
        }
        assertEquals(-1, map.find(0, 15));
        map.clear();
        assertEquals(-1, map.find(3, 4));
    }
}
