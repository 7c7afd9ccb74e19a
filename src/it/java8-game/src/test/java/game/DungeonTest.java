package game;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class DungeonTest {
    private final Dungeon dungeon = new Dungeon();

    @Test
    void theClosedDoorHidesTheFarRoom() {
        assertArrayEquals(new boolean[] {true, false}, dungeon.enemiesToDraw());
        assertTrue(dungeon.isLit(4, 2));
        assertFalse(dungeon.isLit(7, 2));
    }

    @Test
    void theOpenDoorShowsWhatIsInLineWithIt() {
        dungeon.openDoor();

        assertArrayEquals(new boolean[] {true, true}, dungeon.enemiesToDraw());
        assertTrue(dungeon.isLit(7, 2));
        assertFalse(dungeon.isLit(5, 1));
    }
}
