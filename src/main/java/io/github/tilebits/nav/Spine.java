package io.github.tilebits.nav;

import io.github.tilebits.internal.util.Require;
import io.github.tilebits.nav.internal.mesh.BodyShape;
import io.github.tilebits.nav.internal.spine.SpineGenerator;
import io.github.tilebits.nav.internal.spine.SpineLinks;
import io.github.tilebits.terrain.Terrain;
import java.util.Arrays;

/**
 * Numbered nodes and the straight links between them, which a {@code SpineNavigator} walks along. Place the nodes so
 * that each link is clear and every walkable spot sees at least one node.
 *
 * <p>Nodes are numbered from 0, and their coordinates are in pixels. A spine is immutable, so navigators and threads
 * may share it.
 */
public final strictfp class Spine {
    final double[] xy;
    final SpineLinks links;

    private Spine(double[] xy, SpineLinks links) {
        this.xy = xy;
        this.links = links;
    }

    /**
     * A chain, in which each node is linked to the next.
     *
     * @param xy x and y of node 0, then of node 1, and so on; at least one node
     */
    public static Spine of(double... xy) {
        int[] links = new int[Math.max(0, xy.length / 2 - 1) * 2];
        for (int end = 0; end < links.length; end++) {
            links[end] = (end + 1) / 2;
        }
        return branching(xy, links);
    }

    /**
     * A spine of any shape. It may fork, have loops and come in several pieces, and a node need not have a link.
     *
     * @param xy x and y of node 0, then of node 1, and so on; at least one node
     * @param links the numbers of two different nodes for each link, which can be walked both ways
     */
    public static Spine branching(double[] xy, int... links) {
        double[] nodes = checkedCopy(xy);
        int[] ends = Arrays.copyOf(links, links.length);
        if (ends.length % 2 != 0) {
            throw Require.failure("the length of links", "even, two node numbers for each link", ends.length);
        }
        int last = nodes.length / 2 - 1;
        for (int end = 0; end < ends.length; end++) {
            if (ends[end] < 0 || ends[end] > last) {
                throw Require.failure("links[" + end + "]", "a node number from 0 to " + last, ends[end]);
            }
            if (end % 2 == 1 && ends[end] == ends[end - 1]) {
                throw Require.failure("links[" + end + "]", "another node than links[" + (end - 1) + "]", ends[end]);
            }
        }
        return new Spine(nodes, new SpineLinks(last + 1, ends));
    }

    /**
     * A spine along the middle of a terrain's corridors. A node sees every open cell's centre, every link is clear, and
     * each separate area has one connected piece, with loops round its obstacles. The same cells always give the same
     * spine, which does not follow later edits. Call it while loading: a large, speckled mask takes seconds.
     *
     * @throws IllegalArgumentException if the terrain has no open cell, has more than 4,194,304 cells, is too intricate
     *     for a navigator, or takes more than 131,072 nodes to see
     */
    public static Spine generate(Terrain terrain) {
        return generateFor(terrain, BodyShape.point());
    }

    /**
     * Like {@link #generate}, for a round body. It can walk every link, and straight to a node from every cell centre
     * that it fits on. Each area that it can walk gets one connected piece, but a slanted gap with less than about a
     * tile to spare, or 3 pixels on a mask, may get no link if there is another way round.
     *
     * @param radius in pixels
     * @throws IllegalArgumentException as {@link #generate} does, if the body fits nowhere, or if the terrain has more
     *     than 1,048,576 cells that are larger than a pixel
     */
    public static Spine generateForCircle(Terrain terrain, double radius) {
        return generateFor(terrain, BodyShape.circleOn(terrain, radius));
    }

    /** Like {@link #generateForCircle}, for a box whose size is in pixels. */
    public static Spine generateForBox(Terrain terrain, double width, double height) {
        return generateFor(terrain, BodyShape.box(width, height));
    }

    private static Spine generateFor(Terrain terrain, BodyShape body) {
        SpineGenerator generated = new SpineGenerator(terrain, body);
        return branching(generated.nodes(), generated.links());
    }

    private static double[] checkedCopy(double[] xy) {
        double[] copy = Arrays.copyOf(xy, xy.length);
        if (copy.length == 0) {
            throw Require.failure("xy", "the x and y of at least one node", "empty");
        }
        if (copy.length % 2 != 0) {
            throw Require.failure("the length of xy", "even, an x and a y for each node", copy.length);
        }
        for (int i = 0; i < copy.length; i++) {
            Require.inWorld("xy[" + i + "]", copy[i]);
        }
        return copy;
    }

    /**
     * A spine like this one, but with one node elsewhere. This one stays as it is. Give the result to
     * {@link SpineNavigator#setSpine}, which checks only that node's links again.
     */
    public Spine withNodeAt(int node, double x, double y) {
        Require.between("node", node, 0, size() - 1);
        Require.pointInWorld(x, y);
        double[] moved = nodes();
        moved[2 * node] = x;
        moved[2 * node + 1] = y;
        return new Spine(moved, links);
    }

    /** The x and y of each node, in a new array. {@code branching(nodes(), links())} makes the same spine again. */
    public double[] nodes() {
        return Arrays.copyOf(xy, xy.length);
    }

    /** The two node numbers of each link, in a new array. */
    public int[] links() {
        return Arrays.copyOf(links.nodes, links.nodes.length);
    }

    /** The number of nodes. */
    public int size() {
        return links.nodeCount;
    }

    /** The x of a node, in pixels. */
    public double x(int node) {
        Require.between("node", node, 0, size() - 1);
        return xy[2 * node];
    }

    /** The y of a node, in pixels. */
    public double y(int node) {
        Require.between("node", node, 0, size() - 1);
        return xy[2 * node + 1];
    }

    /** The number of links, which are numbered from 0 in the order given. */
    public int linkCount() {
        return links.nodes.length / 2;
    }

    /** The node at a link's first end. In a chain, link i leads from node i to node i + 1. */
    public int linkFrom(int link) {
        Require.between("link", link, 0, linkCount() - 1);
        return links.nodes[2 * link];
    }

    /** The node at a link's second end. */
    public int linkTo(int link) {
        Require.between("link", link, 0, linkCount() - 1);
        return links.nodes[2 * link + 1];
    }
}
