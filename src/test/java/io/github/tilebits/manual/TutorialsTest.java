package io.github.tilebits.manual;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the tutorials' windows, as printed, through their key and mouse listeners and with no display. */
class TutorialsTest {
    @TempDir
    Path folder;

    @Test
    void theHeroJumpsThePitByKeysAndStartsAgainAfterFallingIn() throws Exception {
        play("platformer-tutorial.md", """
                import java.awt.event.KeyEvent;
                public class Player {
                    static MeadowWindow window;

                    static void hold(int frames, int... keys) {
                        for (int key : keys) {
                            window.getKeyListeners()[0].keyPressed(new KeyEvent(window, 0, 0, 0, key, ' '));
                        }
                        for (int frame = 0; frame < frames; frame++) {
                            window.tick(window.last + 16_666_667);
                        }
                        for (int key : keys) {
                            window.getKeyListeners()[0].keyReleased(new KeyEvent(window, 0, 0, 0, key, ' '));
                        }
                    }

                    public static void main(String[] args) throws Exception {
                        window = new MeadowWindow(new Meadow());
                        hold(74, KeyEvent.VK_RIGHT);
                        hold(100);
                        System.out.println(window.game.hero.body().x()); // prints 16.0
                        hold(66, KeyEvent.VK_RIGHT);
                        hold(30, KeyEvent.VK_RIGHT, KeyEvent.VK_UP);
                        hold(100);
                        System.out.println(window.game.hero.body().x() > 192); // prints true
                    }
                }
                """);
    }

    @Test
    void aDraggedBoxOfUnitsArrivesThoughTheGateKeepsShuttingOnThem() throws Exception {
        play("squad-tutorial.md", """
                import java.awt.event.MouseEvent;
                public class Player {
                    static VillageWindow window;

                    static void drag(int x0, int y0, int x1, int y1, int keys) {
                        java.awt.event.MouseListener mouse = window.getMouseListeners()[0];
                        mouse.mousePressed(new MouseEvent(window, 0, 0, keys, x0, y0, 1, false));
                        mouse.mouseReleased(new MouseEvent(window, 0, 0, keys, x1, y1, 1, false));
                    }

                    public static void main(String[] args) throws Exception {
                        window = new VillageWindow(new Village());
                        drag(300, 300, 10, 10, MouseEvent.BUTTON1_DOWN_MASK);
                        drag(800, 400, 800, 400, MouseEvent.BUTTON3_DOWN_MASK);
                        for (int frame = 0; frame < 1200; frame++) {
                            if (frame < 600 && frame % 30 == 0) {
                                drag(0, 0, 0, 0, MouseEvent.SHIFT_DOWN_MASK);
                            }
                            window.tick(window.last + 16_666_667);
                        }
                        System.out.println(window.game.selected.stream()
                                .filter(body -> Math.hypot(body.centerX() - 400, body.centerY() - 200) < 50)
                                .filter(body -> window.game.crowd.memberOf(body).status().name().equals("ARRIVED"))
                                .count()); // prints 24
                    }
                }
                """);
    }

    private void play(String page, String player) throws Exception {
        List<String> classes = new ArrayList<>(new Page(Path.of("docs", page)).javaBlocks());
        classes.add(player);
        new Program(classes, folder).checkWhatItPrints(player);
    }
}
