package io.github.tilebits.nav.internal.tile;

/**
 * Where a search without costs may pass a distance only straight on, as canonical Dijkstra does (Sturtevant and Rabin,
 * 2016). That is wherever each neighbour to the side gets as good an offer from the one behind it. On hexagons runs go
 * in every other one of the six directions, so that no two rely on each other for the tiles between them.
 */
final class RunRules {
    /** Past all steps, so no set has it. */
    private static final int NO_RUN = Steps.COUNT;

    private static final int[] ONWARD_ON_SQUARES = {0, 1, 2, 3, NO_RUN, NO_RUN, NO_RUN, NO_RUN};
    private static final int[] ONWARD_IN_ROWS = {0, 5, NO_RUN, 6, NO_RUN, 1, 3, NO_RUN};
    private static final int[] ONWARD_IN_COLUMNS = {4, NO_RUN, 5, 3, 0, 2, NO_RUN, NO_RUN};

    /** By side and then by step, the step an eighth of a turn further. */
    private static final int[][] TURNED = {{4, 5, 6, 7, 1, 2, 3, 0}, {7, 4, 5, 6, 0, 1, 2, 3}};

    /** By step, the next one in the same direction. Across lines of hexagons, two steps take turns. */
    final int[] onward;

    /** By the steps that a tile allows, a bit for each step into it after which it must offer more than the next. */
    final byte[] forced = new byte[1 << Steps.COUNT];

    RunRules(Steps steps) {
        onward = !steps.isHexagonal() ? ONWARD_ON_SQUARES : steps.shiftsRows ? ONWARD_IN_ROWS : ONWARD_IN_COLUMNS;
        // With both diagonals blocked, a hexagon's steps do not tell whether it is shifted, so both kinds count.
        for (int line = 0; line < 2; line++) {
            int all = steps.allowed(forced.length - 1, line, line);
            for (int allowed = all; allowed > 0; allowed = (allowed - 1) & all) {
                for (int step = 0; step < Steps.COUNT; step++) {
                    forced[allowed] |= (byte) (isForced(allowed, onward[step], all) ? 1 << step : 0);
                }
            }
        }
    }

    private static boolean isForced(int allowed, int step, int all) {
        if (!Steps.has(all, step)) {
            return true;
        }
        boolean isForced = false;
        for (int[] turned : TURNED) {
            // On squares the neighbour to the side is two turns from the step, and on hexagons one.
            int aside = turn(Integer.bitCount(all) == Steps.COUNT ? turned[step] : step, all, turned);
            isForced |= Steps.has(allowed, aside) && !Steps.has(allowed, turn(aside, all, turned));
        }
        return isForced;
    }

    private static int turn(int step, int all, int[] turned) {
        return Steps.has(all, turned[step]) ? turned[step] : turned[turned[step]];
    }
}
