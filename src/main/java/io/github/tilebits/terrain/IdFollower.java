package io.github.tilebits.terrain;

/** What is derived from a grid's ids, and is told of their edits: a view, or a layer of a union. */
interface IdFollower {
    /** Calls every rule that the id would reach, so that one that throws does so before anything changes. */
    void tryId(int id);

    /** Follows an edit of a rectangle, given from the smallest corner with both its corners included. */
    void follow(int firstColumn, int firstRow, int lastColumn, int lastRow);
}
