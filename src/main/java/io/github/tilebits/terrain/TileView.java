package io.github.tilebits.terrain;

import io.github.tilebits.internal.bits.TileBits;

/** The solid bits and the change log that one rule derives from a grid's ids. */
final class TileView implements TileIds.Follower {
    final TileRule rule;
    final ChangeHistory log = new ChangeHistory();

    final TileIds ids;
    final TileBits bits;

    /** Fills empty {@code bits} by a rule, and keeps them up to date for as long as anything holds them. */
    TileView(TileIds ids, TileRule rule, TileBits bits) {
        this.ids = ids;
        this.rule = rule;
        this.bits = bits;
        for (int row = 0; row < bits.rows.height; row++) {
            for (int column = 0; column < bits.rows.width; column++) {
                if (rule.test(ids.get(column, row))) {
                    bits.update(column, row, true);
                }
            }
        }
        ids.tryOnHiddenIds(rule);
        bits.keptAlive = this;
        ids.addFollower(this);
    }

    @Override
    public void tryId(int id) {
        rule.test(id);
    }

    @Override
    public void follow(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                if (bits.update(column, row, rule.test(ids.get(column, row)))) {
                    int x = bits.minX + column;
                    int y = bits.minY + row;
                    log.pending.include(x, y, x + 1, y + 1);
                }
            }
        }
        log.commit();
        bits.idLog.pending.set(firstColumn, firstRow, lastColumn + 1, lastRow + 1);
        bits.idLog.commit();
    }
}
