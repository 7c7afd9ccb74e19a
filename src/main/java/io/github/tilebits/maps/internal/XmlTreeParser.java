package io.github.tilebits.maps.internal;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UnsupportedEncodingException;
import java.util.MissingResourceException;
import java.util.StringTokenizer;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/**
 * Parses Tiled's XML into a tree of {@link Node}s. It uses SAX without feature switches, which is all that Android and
 * RoboVM offer.
 */
final class XmlTreeParser extends DefaultHandler2 {
    private final ReadLimits limits;
    private Node current;
    private int depth;
    private @Nullable Locator locator;

    /** Set inside a layer's data. CSV is parsed as it streams in, because the text is larger than the cells. */
    private @Nullable CellParser cells;

    /** Whether the open element is a cell, which gets no node. */
    private boolean inCell;

    private XmlTreeParser(Node document, ReadLimits limits) {
        this.limits = limits;
        current = document;
    }

    static Node parse(InputStream bytes, Node document, ReadLimits limits) throws IOException {
        XmlTreeParser tree = new XmlTreeParser(document, limits);
        try {
            tree.newParser().parse(failOnEarlyEnd(bytes, document), tree);
        } catch (SAXParseException e) {
            throw tree.current.failure("the XML is broken at line " + e.getLineNumber() + ": " + e.getMessage(), e);
        } catch (UnsupportedEncodingException e) {
            throw new IOException("its encoding " + Messages.quote(String.valueOf(e.getMessage())) + " is unknown", e);
        } catch (SAXException | ParserConfigurationException | MissingResourceException e) {
            // The JDK has no message for some faults in a DOCTYPE, and fails while it looks for one.
            throw new IOException("the XML cannot be parsed: " + e.getMessage(), e);
        }
        return document.children().get(0);
    }

    /** At an end of file inside a DOCTYPE, the JDK's parser would print to standard error. */
    private static InputStream failOnEarlyEnd(InputStream bytes, Node document) {
        return new FilterInputStream(bytes) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = super.read(buffer, offset, length);
                if (read < 0 && document.children().isEmpty()) {
                    throw new IOException("the XML is cut off or broken before the end of its first tag");
                }
                return read;
            }

            /** Stops a character decoder from reading ahead to the end of a valid file. */
            @Override
            public int available() {
                return 0;
            }
        };
    }

    private SAXParser newParser() throws ParserConfigurationException, SAXException {
        SAXParser parser = SAXParserFactory.newInstance().newSAXParser();
        try {
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", this);
        } catch (SAXNotRecognizedException | SAXNotSupportedException ignored) {
            // Android reports no declarations, which leaves entities to its parser's own limits.
        }
        return parser;
    }

    /** Refuses entities: Tiled declares none, and even within the JDK's limits they can expand to fill the heap. */
    @Override
    public void internalEntityDecl(String name, String value) {
        throw current.failure("it declares the entity " + Messages.quote(name) + ", and entities are not expanded");
    }

    /** Old maps name a DTD on the web. Neither that nor any other outside entity is ever fetched. */
    @Override
    public InputSource resolveEntity(String name, String publicId, String base, String systemId) {
        return new InputSource(new StringReader(""));
    }

    @Override
    public void setDocumentLocator(Locator newLocator) {
        locator = newLocator;
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        if (inCell) {
            throw current.failure("a cell must be empty, but holds " + Messages.quote(name));
        }
        if (cells != null && name.equals("tile")) {
            String gid = attributes.getValue("gid");
            cells.add(gid == null ? "0" : gid);
            inCell = true;
            return;
        }
        current = current.adopt(new Node(name, current, locator == null ? 0 : locator.getLineNumber()));
        ReadLimits.requireDepth(current, ++depth);
        limits.countValues(current, 1 + attributes.getLength());
        for (int i = 0; i < attributes.getLength(); i++) {
            current.put(attributes.getQName(i), attributes.getValue(i));
            limits.countText(current, attributes.getValue(i).length());
        }
        if (current.has("points")) {
            // Each number of an outline counts as a value, as it does in JSON.
            limits.countValues(current, new StringTokenizer(current.string("points"), ", \t\n\r").countTokens());
        }
        cells = name.equals("data") || name.equals("chunk") ? new CellParser(current, limits) : null;
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        limits.endValue();
        if (cells != null && "csv".equals((current.name.equals("chunk") ? current.parent : current).get("encoding"))) {
            for (int i = start; i < start + length; i++) {
                cells.readCsv(characters[i]);
            }
        } else if (cells != null || current.name.equals("property") || current.name.equals("item")) {
            limits.countText(current, length);
            StringBuilder text =
                    current.text instanceof StringBuilder ? (StringBuilder) current.text : new StringBuilder();
            current.text = text.append(characters, start, length);
        }
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        if (inCell) {
            inCell = false;
            return;
        }
        if (cells != null) {
            cells.end();
            cells = null;
        }
        // Drop the builder's spare capacity, and the indentation between cells.
        current.text = current.cells == null || current.hasText() ? current.text.toString() : "";
        current = current.parent;
        depth--;
    }
}
