package io.github.tilebits.terrain;

/** The geometry behind a {@link GridLayout}, with y down and arguments already checked. */
interface Tiling {
    /** Side {@code i} runs from corner {@code i} to the next. */
    int sides();

    double centerX(int tileX, int tileY);

    double centerY(int tileX, int tileY);

    double cornerX(int tileX, int tileY, int corner);

    double cornerY(int tileX, int tileY, int corner);

    int tileXAt(double x, double y);

    int tileYAt(double x, double y);

    int neighbourX(int tileX, int tileY, int side);

    int neighbourY(int tileX, int tileY, int side);

    long distance(int tileX0, int tileY0, int tileX1, int tileY1);
}
