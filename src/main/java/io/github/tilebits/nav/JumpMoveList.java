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

    /** Adds the runner's move, and returns where its fields begin. */
    int add(JumpRunner runner, int target) {
        int firstRun = runs.size();
        int cost = 0;
        boolean mayBeAvoided = runner.wasInAvoided(0);
        for (int frame = 0; frame < runner.frames(); frame++) {
            int buttons = runner.buttons(frame);
            if (frame == 0 || buttons != runner.buttons(frame - 1)) {
                runs.add(buttons);
                runs.add(0);
            }
            runs.set(runs.size() - 1, 0, runs.get(runs.size() - 1) + 1);
            cost += mayBeAvoided && runner.wasInAvoided(frame) ? AVOIDED_FRAME_COST : FRAME_COST;
            cost += Buttons.has(buttons, Buttons.JUMP) ? JUMP_COST : 0;
        }
        int move = moves.add(target);
        moves.add(cost);
        moves.add(firstRun);
        moves.add(runs.size());
        moves.add(UNPLAYED);
        return move;
    }

    /** Adds the runner's move, unless there is one to the same target that costs no more. */
    void addIfQuickest(JumpRunner runner, int target) {
        int move = add(runner, target);
        for (int other = 0; other < move; other += MOVE_FIELDS) {
            if (moves.get(other + TARGET) == target) {
                if (moves.get(move + COST) < moves.get(other + COST)) {
                    System.arraycopy(moves.values(), move, moves.values(), other, MOVE_FIELDS);
                } else {
                    runs.truncate(moves.get(move + FIRST_RUN));
                }
                moves.truncate(move);
                return;
            }
        }
    }

    /** How many frames there are in the runs that lie between two indices of an array. */
    static int frames(int[] runs, int from, int to) {
        int frames = 0;
        for (int run = from; run < to; run += 2) {
            frames += runs[run + 1];
        }
        return frames;
    }

    /** Has a runner play the runs that lie between two indices of an array. */
    static void play(int[] runs, int from, int to, JumpRunner runner) {
        for (int run = from; run < to; run += 2) {
            for (int frame = 0; frame < runs[run + 1]; frame++) {
                runner.play(runs[run]);
            }
        }
    }
}
