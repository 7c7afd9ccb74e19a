package io.github.tilebits.terrain;

import java.util.ArrayList;
import java.util.List;

/** The ids of a union of grids. Its layers pass on each edit, so that a read of the union has nothing to do. */
final class UnionIds extends TileIds {
    private final List<FollowedView> layers = new ArrayList<>();

    /** The bounds hold all the views. */
    UnionIds(List<TileView> views, int minX, int minY, int width, int height) {
        super(width, height);
        for (TileView view : views) {
            FollowedView layer = new FollowedView(view, view.bits.minX - minX, view.bits.minY - minY);
            layers.add(layer);
            view.ids.addFollower(layer);
        }
        rereadLayers(0, 0, width - 1, height - 1);
    }

    @Override
    void requireEditable() {
        throw new UnsupportedOperationException("a union of grids cannot be edited; edit one of its layers");
    }

    @Override
    void tryOnHiddenIds(TileRule rule) {
        if (!rule.equals(NOT_ZERO)) {
            for (FollowedView layer : layers) {
                TileRule throughLayer = id -> rule.test(layer.inUnion(id));
                for (int id : layer.view.ids.ids) {
                    throughLayer.test(id);
                }
                layer.view.ids.tryOnHiddenIds(throughLayer);
            }
        }
    }

    private void rereadLayers(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        boolean hasChanged = false;
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int id = 0;
                for (int i = layers.size() - 1; i >= 0 && id == 0; i--) {
                    id = layers.get(i).idAt(column, row);
                }
                hasChanged |= id != get(column, row);
                ids[row * width + column] = id;
            }
        }
        if (hasChanged) {
            tellFollowers(firstColumn, firstRow, lastColumn, lastRow);
        }
    }

    private final class FollowedView implements Follower {
        final TileView view;

        // Where the layer's smallest corner lies in the union.
        private final int left;
        private final int top;

        FollowedView(TileView view, int left, int top) {
            this.view = view;
            this.left = left;
            this.top = top;
        }

        /** The id that it gives a tile of the union, or 0. It asks the rule, as its bits may not have followed yet. */
        int idAt(int column, int row) {
            boolean isInside = view.bits.rows.contains(column - left, row - top);
            return isInside ? inUnion(view.ids.get(column - left, row - top)) : 0;
        }

        /** In a view, id 0 can be solid. */
        int inUnion(int id) {
            if (!view.rule.test(id)) {
                return 0;
            }
            return id == 0 ? 1 : id;
        }

        @Override
        public void tryId(int id) {
            UnionIds.this.tryId(inUnion(id));
        }

        @Override
        public void follow(int firstColumn, int firstRow, int lastColumn, int lastRow) {
            rereadLayers(left + firstColumn, top + firstRow, left + lastColumn, top + lastRow);
        }
    }
}
