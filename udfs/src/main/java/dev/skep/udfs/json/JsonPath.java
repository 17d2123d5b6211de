package dev.skep.udfs.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A path of {@code get_json_object}. It streams through objects, and builds a tree only of an array
 * that it enters.
 */
final class JsonPath {
  private static final int ALL = -1;

  /** Each is a member's name, or the list of subscripts that follow one. */
  private final List<Object> steps = new ArrayList<>();

  private boolean valid;

  JsonPath(Text source) {
    String path = source.toString();
    valid = path.equals("$") || path.startsWith("$.") || path.startsWith("$[");
    if (valid && path.length() > 1) {
      String[] parts = path.substring(path.startsWith("$.") ? 2 : 1).split("\\.", -1);
      for (int i = 0; i < parts.length; i++) {
        if (i > 0 || !parts[i].startsWith("[")) {
          addName(parts[i]);
        }
        addSubscripts(parts[i]);
      }
    }
  }

  /** As in Hive, a name ends at the first character that is not among these. */
  private void addName(String part) {
    Matcher name = Pattern.compile("[\\w\\s:-]+").matcher(part);
    if (name.lookingAt()) {
      steps.add(name.group());
    } else {
      valid = false;
    }
  }

  private void addSubscripts(String part) {
    List<Integer> subscripts =
        Pattern.compile("\\[(\\d+|\\*)]")
            .matcher(part)
            .results()
            .map(found -> found.group(1))
            .map(
                text ->
                    text.equals("*")
                        ? ALL
                        : new BigInteger(text)
                            .min(BigInteger.valueOf(Integer.MAX_VALUE))
                            .intValue())
            .toList();
    if (!subscripts.isEmpty()) {
      steps.add(subscripts);
    }
  }

  /** The tree that the path leads to in the parser's document, or null. */
  @Nullable Object select(JsonParser parser) throws IOException {
    JsonToken root = valid ? parser.nextToken() : null;
    if (root == null || !root.isStructStart()) {
      return null;
    }
    boolean fits =
        steps.isEmpty() || (steps.get(0) instanceof String) == (root == JsonToken.START_OBJECT);
    return fits ? select(parser, 0) : null;
  }

  private @Nullable Object select(JsonParser parser, int step) throws IOException {
    if (step == steps.size()
        || !(steps.get(step) instanceof String wanted)
        || parser.currentToken() != JsonToken.START_OBJECT) {
      Object tree = JsonSyntax.readTree(parser);
      for (Object rest : steps.subList(step, steps.size())) {
        tree = rest instanceof List<?> subscripts ? elements(tree, subscripts) : member(tree, rest);
      }
      return tree;
    }
    // The rest is read too: the last of equal names counts, and a broken document gives NULL.
    Object found = null;
    for (String name; (name = parser.nextFieldName()) != null; ) {
      parser.nextToken();
      if (name.equals(wanted)) {
        found = select(parser, step + 1);
      } else {
        parser.skipChildren();
      }
    }
    return found;
  }

  /** Of an array, the members of all its objects, with those that are arrays flattened. */
  private static @Nullable Object member(@Nullable Object tree, Object name) {
    if (!(tree instanceof List<?> elements)) {
      return tree instanceof Map<?, ?> members ? members.get(name) : null;
    }
    List<@Nullable Object> found = new ArrayList<>();
    for (Object element : elements) {
      Object value = element instanceof Map<?, ?> members ? members.get(name) : null;
      if (value instanceof List<?> several) {
        found.addAll(several);
      } else if (value != null) {
        found.add(value);
      }
    }
    return found.isEmpty() ? null : found;
  }

  /** One element is given as itself, and several as an array. */
  private static @Nullable Object elements(@Nullable Object tree, List<?> subscripts) {
    List<@Nullable Object> current = Collections.singletonList(tree);
    for (Object subscript : subscripts) {
      int index = (Integer) subscript;
      List<@Nullable Object> next = new ArrayList<>();
      for (Object candidate : current) {
        if (candidate instanceof List<?> array && index < array.size()) {
          next.addAll(index == ALL ? array : array.subList(index, index + 1));
        }
      }
      current = next;
    }
    if (current.size() > 1) {
      return current;
    }
    return current.isEmpty() ? null : current.get(0);
  }
}
