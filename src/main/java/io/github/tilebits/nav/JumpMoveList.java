package io.github.tilebits.nav;

import io.github.tilebits.internal.util.IntTable;
import io.github.tilebits.nav.internal.jump.Buttons;

/**
 * Moves that a {@link JumpRunner} has made: where each leads, what it costs, and its buttons, run-length encoded. The
 * fields are in tables of one column, to be copied into {@link IntLists}.
 */
final class JumpMoveList {
    static final int MOVE_FIELDS = 5;
    static final int TARGET = 0;
    static final int COST = 1;
    static final int FIRST_RUN = 2;
    static final int END_RUN = 3;

    /** Where the places of its frames are kept, once a route has used it; or else {@link #UNPLAYED}. */
    static final int TRACK = 4;

    static final int UNPLAYED = -1;

    /** A frame's cost. It leaves room for a jump to cost a little more than a walk that takes as long. */
    static final int FRAME_COST = 8;

    private static final int JUMP_COST = 5;

    /** A body that starts in an avoided area leaves it the quickest way, and does not cross it. */
    private static final int AVOIDED_FRAME_COST = 64 * FRAME_COST;

    final IntTable moves = new IntTable(1);

    /** Pairs of buttons and a count of frames. */
    final IntTable runs = new IntTable(1);

    void clear() {
        moves.clear();
        runs.clear();
    }

    /** Adds the runner's move, unless there is one to the same target that costs no more. */
    void addIfQuickest(JumpRunner runner, int target) {
        int cost = costOf(runner);
        int move = 0;
        while (move < moves.size() && moves.get(move + TARGET) != target) {
            move += MOVE_FIELDS;
        }
        if (move < moves.size() && moves.get(move + COST) <= cost) {
            return;
        }
        while (moves.size() < move + MOVE_FIELDS) {
            moves.add(0);
        }
        moves.set(move + TARGET, 0, target);
        moves.set(move + COST, 0, cost);
        moves.set(move + FIRST_RUN, 0, runs.size());
        for (int frame = 0; frame < runner.frames(); frame++) {
            if (frame == 0 || runner.buttons(frame) != runner.buttons(frame - 1)) {
                runs.add(runner.buttons(frame));
                runs.add(0);
            }
            runs.set(runs.size() - 1, 0, runs.get(runs.size() - 1) + 1);
        }
        moves.set(move + END_RUN, 0, runs.size());
        moves.set(move + TRACK, 0, UNPLAYED);
    }

    /** What the move costs that a runner has just made. */
    static int costOf(JumpRunner runner) {
        int cost = 0;
        boolean mayBeAvoided = runner.wasInAvoided(0);
        boolean wasHeld = false;
        for (int frame = 0; frame < runner.frames(); frame++) {
            boolean isHeld = Buttons.has(runner.buttons(frame), Buttons.JUMP);
            cost += mayBeAvoided && runner.wasInAvoided(frame) ? AVOIDED_FRAME_COST : FRAME_COST;
            cost += isHeld && !wasHeld ? JUMP_COST : 0;
            wasHeld = isHeld;
        }
        return cost;
    }
}
