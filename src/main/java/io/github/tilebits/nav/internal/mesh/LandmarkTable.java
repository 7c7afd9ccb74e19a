package io.github.tilebits.nav.internal.mesh;

/**
 * The data of the ALT heuristic: the true distance from each of a few landmarks to every corner. Each component of the
 * mesh has its own landmarks, under the same numbers. {@link LandmarkBuilder} writes it and {@link LandmarkHeuristic}
 * reads it.
 */
final strictfp class LandmarkTable {
    static final int MAX_LANDMARKS = 16;

    /**
     * By corner, then by landmark, in whole units. A distance too long for an {@code int} is capped, which can only
     * bring two of them closer together.
     */
    private int[] distances = new int[0];

    private int count;

    /** Whether walls have been added since. The distances may then be too short, and newer corners have none. */
    boolean isOutdated;

    /** How many landmarks are complete. */
    int count() {
        return count;
    }

    int distance(int corner, int landmark) {
        return distances[corner * MAX_LANDMARKS + landmark];
    }

    void clear() {
        count = 0;
        isOutdated = false;
    }

    /**
     * Growing loses the distances, but a graph only grows by an edit, after which no landmark is added to the old ones.
     */
    void fit(VisibilityGraph graph) {
        if (distances.length < graph.corners.limit() * MAX_LANDMARKS) {
            distances = new int[graph.capacity() * MAX_LANDMARKS];
        }
    }

    /** Sets a corner's distance from the first landmark that is not complete. */
    void setDistance(int corner, double distance) {
        distances[corner * MAX_LANDMARKS + count] = (int) distance;
    }

    void completeLandmark() {
        count++;
    }
}
