package io.github.tilebits.nav.internal.tile;

import static io.github.tilebits.nav.internal.tile.Steps.UNREACHED;

import io.github.tilebits.internal.util.IntTable;

/**
 * Fleeing as in Brogue's Dijkstra maps (Walker, 2010). Every tile is a goal of a second field, with a head start of
 * more than its distance from the threat. So a long way to safety is worth a few steps towards the threat, and a dead
 * end draws a unit only as far as it is deep. Unlike in Brogue, tiles past a safe distance are all equally good, which
 * keeps the work within that distance.
 *
 * <p>The head starts follow from the threat's distances, so they are not stored. Only tiles where a way may end are
 * offered to the search.
 */
public final class Escape extends Field {
    /** A tile's head start is its distance, and this share of that again. */
    private static final int BONUS_DIVISOR = 2;

    private final Field threat;
    private final int safeDistance;
    private long threatVersion = -1;

    /** The safe distance is in {@link Steps} units. */
    public Escape(Field threat, int safeDistance) {
        super(threat.graph);
        this.threat = threat;
        this.safeDistance = safeDistance;
    }

    @Override
    public void catchUp() {
        // The threat goes first, so that it is the one to get the changes of the graph that they share.
        threat.catchUp();
        if (threatVersion != threat.version) {
            threat.search.expandUpTo(safeDistance);
            version++;
            search.reset();
            IntTable pages = threat.search.usedPages;
            for (int i = 0; i < pages.size(); i++) {
                int page = pages.get(i);
                for (int tile = page << FieldSearch.PAGE_BITS; tile < threat.search.pageEnd(page); tile++) {
                    offerEndsAround(tile);
                }
            }
            threatVersion = threat.version;
        }
    }

    @Override
    public int distance(int tile) {
        if (!graph.isOpen(tile)) {
            return UNREACHED;
        }
        return isSafe(tile) ? valueOf(tile) : super.distance(tile);
    }

    @Override
    boolean isEnd(int tile) {
        return isSafe(tile) || search.distances[tile] == valueOf(tile);
    }

    /** Safe tiles need to be goals only where an unsafe one leads to them. */
    private void offerEndsAround(int tile) {
        if (isSafe(tile)) {
            return;
        }
        boolean mayBeEnd = true;
        for (int steps = graph.stepsFrom(tile); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int next = tile + graph.offset(step);
            offerIfSafe(next);
            mayBeEnd &= valueOf(next) + graph.stepCost(step, next) >= valueOf(tile);
        }
        if (mayBeEnd) {
            search.offer(tile, valueOf(tile));
        }
        for (TileLinks.Link link = graph.links.leaving(tile); link != null; link = link.nextLeaving) {
            offerIfSafe(link.to);
        }
    }

    private void offerIfSafe(int tile) {
        if (isSafe(tile) && graph.isOpen(tile)) {
            search.offer(tile, valueOf(tile));
        }
    }

    private boolean isSafe(int tile) {
        return threat.search.distances[tile] >= safeDistance;
    }

    /** A safe tile counts as a whole step past the safe distance, so that the last step is always worth taking. */
    private int valueOf(int tile) {
        int distance = isSafe(tile)
                ? safeDistance + graph.steps.diagonalLength * graph.costOf(tile)
                : threat.search.distances[tile];
        return -(distance + distance / BONUS_DIVISOR);
    }
}
