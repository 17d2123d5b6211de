package dev.skep.udfs.xml;

import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.value.Text;
import java.util.ArrayList;
import java.util.List;
import javax.xml.xpath.XPathNodes;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Node;

/** Functions that evaluate an XPath 1.0 expression over a document. */
public final class XPathFunctions {
  private XPathFunctions() {}

  @Builtin(
      name = "xpath",
      usage = "xpath(xml, path)",
      help = "The values of the text nodes and attributes that the path selects.",
      example = "xpath('<a><b>1</b><b>2</b></a>', 'a/b/text()')",
      result = "[\"1\",\"2\"]")
  public static List<Text> values(XPathQuery query, Text xml, Text path) {
    XPathNodes nodes = query.evaluate(xml, path, XPathNodes.class);
    List<Text> values = new ArrayList<>();
    if (nodes != null) {
      for (Node node : nodes) {
        if (node.getNodeValue() != null) {
          values.add(Text.of(node.getNodeValue()));
        }
      }
    }
    return values;
  }

  @Builtin(
      name = "xpath_string",
      usage = "xpath_string(xml, path)",
      help = "The text of the first node that the path selects, or else an empty string.",
      example = "xpath_string('<a><b>bee</b></a>', 'a/b')",
      result = "bee")
  public static @Nullable Text string(XPathQuery query, Text xml, Text path) {
    String value = query.evaluate(xml, path, String.class);
    return value == null ? null : Text.of(value);
  }

  @Builtin(
      name = "xpath_boolean",
      usage = "xpath_boolean(xml, path)",
      help = "Whether the path is true, or selects a node.",
      example = "xpath_boolean('<a><b/></a>', 'a/b')",
      result = "true")
  public static @Nullable Boolean truth(XPathQuery query, Text xml, Text path) {
    return query.evaluate(xml, path, Boolean.class);
  }

  @Builtin(
      name = {"xpath_double", "xpath_number"},
      usage = "xpath_double(xml, path)",
      help = "The path's value as a DOUBLE, which is NaN if it is no number.",
      example = "xpath_double('<a><b>1</b><b>2.5</b></a>', 'sum(a/b)')",
      result = "3.5")
  public static @Nullable Double number(XPathQuery query, Text xml, Text path) {
    return query.evaluate(xml, path, Double.class);
  }

  @Builtin(
      name = "xpath_float",
      usage = "xpath_float(xml, path)",
      help = "The path's value as a FLOAT, which is NaN if it is no number.",
      example = "xpath_float('<a>2.5</a>', 'a')",
      result = "2.5")
  public static @Nullable Float asFloat(XPathQuery query, Text xml, Text path) {
    Double value = number(query, xml, path);
    return value == null ? null : value.floatValue();
  }

  @Builtin(
      name = "xpath_long",
      usage = "xpath_long(xml, path)",
      help = "The path's value as a BIGINT, which is 0 if it is no number.",
      example = "xpath_long('<a>7.9</a>', 'a')",
      result = "7")
  public static @Nullable Long asLong(XPathQuery query, Text xml, Text path) {
    Double value = number(query, xml, path);
    return value == null ? null : value.longValue();
  }

  @Builtin(
      name = "xpath_int",
      usage = "xpath_int(xml, path)",
      help = "The path's value as an INT, which is 0 if it is no number.",
      example = "xpath_int('<a><b/><b/></a>', 'count(a/b)')",
      result = "2")
  public static @Nullable Integer asInt(XPathQuery query, Text xml, Text path) {
    Double value = number(query, xml, path);
    return value == null ? null : value.intValue();
  }

  @Builtin(
      name = "xpath_short",
      usage = "xpath_short(xml, path)",
      help = "The path's value as a SMALLINT, which is 0 if it is no number.",
      example = "xpath_short('<a n=\"3\"/>', 'a/@n')",
      result = "3")
  public static @Nullable Short asShort(XPathQuery query, Text xml, Text path) {
    Double value = number(query, xml, path);
    return value == null ? null : value.shortValue();
  }
}
