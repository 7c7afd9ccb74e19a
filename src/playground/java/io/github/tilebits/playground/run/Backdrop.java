package io.github.tilebits.playground.run;

import io.github.tilebits.playground.Painter;

/** The sky and the distant hills. Parallax is drawing alone: nothing here is known to the collider. */
final class Backdrop {
    private static final int STEP = 16;

    private final double[] ridge = new double[2 * (Painter.WIDTH / STEP + 4)];

    void draw(Painter painter, int cameraX) {
        for (int band = 0; band < 27; band++) {
            painter.fillRect(0, band * 20, Painter.WIDTH, 21, 0xFF6DB8F2 + band * 0x050200);
        }
        painter.fillCircle(800, 90, 52, 0x40FFF6D0);
        painter.fillCircle(800, 90, 36, 0xFFFFF6D0);
        for (int cloud = 0; cloud < 8; cloud++) {
            double x = 70 + cloud * 250 - cameraX * 0.08;
            double y = 60 + cloud * 67 % 110;
            painter.fillCircle(x, y, 14, 0xFFF4FAFF);
            painter.fillCircle(x + 26, y - 10, 24, 0xFFF4FAFF);
            painter.fillCircle(x + 54, y - 3, 17, 0xFFF4FAFF);
            painter.fillRect(x, y, 54, 14, 0xFFF4FAFF);
        }
        drawRidge(painter, cameraX * 0.15, 270, 55, 0xFF93B2DC);
        drawRidge(painter, cameraX * 0.3 + 700, 345, 38, 0xFF8BB8C8);
        drawRidge(painter, cameraX * 0.5 + 1900, 420, 24, 0xFF78AFA4);
    }

    private void drawRidge(Painter painter, double scrolled, double middleY, double swing, int argb) {
        double first = Math.floor(scrolled / STEP) * STEP;
        int end = ridge.length - 4;
        for (int i = 0; i < end; i += 2) {
            double x = first + i * STEP / 2.0;
            ridge[i] = x - scrolled;
            ridge[i + 1] = middleY + swing * (Math.sin(x / 130) + 0.45 * Math.sin(x / 53 + 1));
        }
        ridge[end] = Painter.WIDTH;
        ridge[end + 1] = Hills.HEIGHT;
        ridge[end + 2] = 0;
        ridge[end + 3] = Hills.HEIGHT;
        painter.fillPolygon(ridge, argb);
    }
}
