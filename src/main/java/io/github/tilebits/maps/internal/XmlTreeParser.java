package io.github.tilebits.maps.internal;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UnsupportedEncodingException;
import java.util.MissingResourceException;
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
    private final Node document = new Node("file", null, 0);
    private Node current = document;
    private int depth;
    private @Nullable Locator locator;

    /** Whether the open element is a cell, which gets no node. */
    private boolean inCell;

    /** Set inside CSV data, which is parsed as it streams in because the text is larger than the cells. */
    private @Nullable CsvCellParser csv;

    private XmlTreeParser(ReadLimits limits) {
        this.limits = limits;
    }

    static Node parse(InputStream bytes, ReadLimits limits) throws IOException {
        XmlTreeParser tree = new XmlTreeParser(limits);
        try {
            tree.newParser().parse(tree.failOnEarlyEnd(bytes), tree);
        } catch (SAXParseException e) {
            throw tree.current.failure("the XML is broken at line " + e.getLineNumber() + ": " + e.getMessage(), e);
        } catch (SAXException e) {
            throw e.getException() instanceof IOException
                    ? (IOException) e.getException()
                    : new IOException(e.getMessage(), e);
        } catch (UnsupportedEncodingException e) {
            throw new IOException("its encoding " + Messages.quote(String.valueOf(e.getMessage())) + " is unknown", e);
        } catch (MissingResourceException e) {
            // The JDK has no message for some faults in a DOCTYPE, and fails while it looks for one.
            throw new IOException("the XML is broken: " + e.getKey(), e);
        } catch (ParserConfigurationException e) {
            throw new IOException("there is no XML parser: " + e.getMessage(), e);
        }
        return tree.document.children().get(0);
    }

    /**
     * Throws at an end of file before the root element. Inside a DOCTYPE, the JDK's parser would print to standard
     * error.
     */
    private InputStream failOnEarlyEnd(InputStream bytes) {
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
    public void internalEntityDecl(String name, String value) throws SAXException {
        throw new SAXException("it declares the entity " + Messages.quote(name) + ", and entities are not expanded");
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
    public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
        try {
            if (inCell) {
                throw current.failure("a cell must be empty, but holds " + Messages.quote(name));
            }
            if (name.equals("tile") && holdsCells(current)) {
                String gid = attributes.getValue("gid");
                limits.addCell(current, gid == null ? 0 : current.toNumber("gid", gid));
                inCell = true;
                return;
            }
            current = current.addChild(name, locator == null ? 0 : locator.getLineNumber());
            ReadLimits.requireDepth(current, ++depth);
            limits.countValues(current, 1 + attributes.getLength());
            for (int i = 0; i < attributes.getLength(); i++) {
                current.put(attributes.getQName(i), attributes.getValue(i));
                limits.countText(current, attributes.getValue(i).length());
            }
            limits.countValues(current, separatorsIn(current.string("points", "")));
            csv = holdsCells(current) && current.dataAttribute("encoding").equals("csv")
                    ? new CsvCellParser(current, limits)
                    : null;
        } catch (IOException e) {
            throw new SAXException(e);
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) throws SAXException {
        try {
            limits.endValue();
            if (csv != null) {
                csv.read(characters, start, length);
            } else if (holdsCells(current) || current.name.equals("property") || current.name.equals("item")) {
                limits.countText(current, length);
                StringBuilder text =
                        current.text instanceof StringBuilder ? (StringBuilder) current.text : new StringBuilder();
                current.text = text.append(characters, start, length);
            }
        } catch (IOException e) {
            throw new SAXException(e);
        }
    }

    @Override
    public void endElement(String uri, String localName, String name) throws SAXException {
        if (inCell) {
            inCell = false;
            return;
        }
        try {
            if (csv != null) {
                csv.endNumber();
            }
        } catch (IOException e) {
            throw new SAXException(e);
        }
        csv = null;
        // Drop the builder's spare capacity.
        current.text = current.text.toString();
        current = current.parent == null ? document : current.parent;
        depth--;
    }

    /** Each number of an outline counts as a value, as it does in JSON. */
    private static int separatorsIn(String points) {
        int count = 0;
        for (int i = 0; i < points.length(); i++) {
            count += points.charAt(i) == ',' || points.charAt(i) <= ' ' ? 1 : 0;
        }
        return count;
    }

    private static boolean holdsCells(Node node) {
        return node.name.equals("data") || node.name.equals("chunk");
    }
}
