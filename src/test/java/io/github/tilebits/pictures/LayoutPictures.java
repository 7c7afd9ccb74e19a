package io.github.tilebits.pictures;

import static io.github.tilebits.pictures.Panel.LIGHT;
import static io.github.tilebits.pictures.Panel.PALE;
import static io.github.tilebits.pictures.Panel.WALL;

import io.github.tilebits.terrain.GridLayout;
import io.github.tilebits.terrain.GridLayout.StaggerAxis;
import io.github.tilebits.terrain.GridLayout.StaggerIndex;
import java.util.List;

/** The pictures of layouts.md. */
final class LayoutPictures {
    private LayoutPictures() {}

    static List<Picture> all() {
        Picture plain = new Picture("plain-layouts");
        draw(plain, GridLayout.orthogonal(40, 32), 3, "Orthogonal");
        draw(plain, GridLayout.isometric(64, 32, 3), 3, "Isometric");
        draw(plain, GridLayout.oblique(40, 32, 16, 0), 3, "Oblique");
        Picture shifted = new Picture("staggered-layouts");
        draw(shifted, GridLayout.staggered(64, 40, StaggerAxis.Y, StaggerIndex.ODD), 4, "Staggered: Y, ODD");
        draw(shifted, GridLayout.hexagonal(36, 40, 20, StaggerAxis.Y, StaggerIndex.ODD), 3, "Hexagonal: Y, ODD");
        draw(shifted, GridLayout.hexagonal(40, 32, 20, StaggerAxis.X, StaggerIndex.EVEN), 3, "Hexagonal: X, EVEN");
        return List.of(plain, shifted);
    }

    /** Three columns of numbered tiles, with tile (1, 1) and its neighbours marked. */
    private static void draw(Picture picture, GridLayout layout, int rows, String caption) {
        double[] size = new double[2];
        for (int tile = 0; tile < 3 * rows; tile++) {
            double[] outline = outline(layout, tile % 3, tile / 3);
            for (int i = 0; i < outline.length; i++) {
                size[i % 2] = Math.max(size[i % 2], outline[i]);
            }
        }
        Panel panel = picture.panel((int) size[0], (int) size[1], 1.25).caption(caption);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < 3; x++) {
                int steps = layout.distance(1, 1, x, y);
                panel.polygon(steps == 0 ? LIGHT : steps == 1 ? PALE : "#fff", outline(layout, x, y))
                        .line(WALL, 1, outline(layout, x, y))
                        .label(layout.centerX(x, y), layout.centerY(x, y) + 4, x + "," + y);
            }
        }
    }

    private static double[] outline(GridLayout layout, int tileX, int tileY) {
        double[] xy = new double[2 * layout.cornerCount() + 2];
        for (int i = 0; i <= layout.cornerCount(); i++) {
            xy[2 * i] = layout.cornerX(tileX, tileY, i % layout.cornerCount());
            xy[2 * i + 1] = layout.cornerY(tileX, tileY, i % layout.cornerCount());
        }
        return xy;
    }
}
