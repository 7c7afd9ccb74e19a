package io.github.tilebits.terrain;

/** One view of a grid, as a layer of a union. It passes on each edit, so that a read of the union has nothing to do. */
final class UnionLayer implements IdFollower {
    private final TileView view;
    private final TileIds union;

    /** Where the layer's smallest corner lies in the union. */
    private final int left;

    private final int top;

    UnionLayer(TileView view, TileIds union, int left, int top) {
        this.view = view;
        this.union = union;
        this.left = left;
        this.top = top;
    }

    /**
     * The id that it gives a tile of the union, or 0 for none. It asks the rule, as its bits may not have followed yet.
     */
    int idAt(int column, int row) {
        boolean isInside = view.bits.rows.contains(column - left, row - top);
        return isInside ? inUnion(view.ids.get(column - left, row - top)) : 0;
    }

    /** Calls a rule of the union on every id that this layer could give it. */
    void tryRule(TileRule rule) {
        view.ids.tryRule(id -> rule.test(inUnion(id)));
    }

    @Override
    public void tryId(int id) {
        union.tryId(inUnion(id));
    }

    @Override
    public void follow(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        union.rereadLayers(left + firstColumn, top + firstRow, left + lastColumn, top + lastRow);
    }

    /** In a view, id 0 can be solid. */
    private int inUnion(int id) {
        if (!view.rule.test(id)) {
            return 0;
        }
        return id == 0 ? 1 : id;
    }
}
