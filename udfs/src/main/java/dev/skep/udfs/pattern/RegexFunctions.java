package dev.skep.udfs.pattern;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.string.Compiled;
import dev.skep.udfs.string.ResultBuffer;
import dev.skep.udfs.value.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The functions that take regular expressions, and those of one call. */
public final class RegexFunctions extends ResultBuffer {
  private final Compiled<Regex> second;
  private final Compiled<Regex> third;
  private final Text empty = new Text();

  public RegexFunctions(CallSite site) {
    super(site);
    second = new Compiled<>(site, 1, Regex::new);
    third = new Compiled<>(site, 2, Regex::new);
  }

  @Builtin(
      name = {"rlike", "regexp"},
      usage = "text RLIKE regex",
      help =
          "Whether some part of the text matches a regular expression of Java's. An empty one matches nothing.",
      example = "'beehive' RLIKE 'e+h'",
      result = "true")
  public static boolean rlike(RegexFunctions call, Text text, Text regex) {
    return regex.length() > 0 && call.second.of(regex).occursIn(text);
  }

  @Builtin(
      name = "regexp_extract",
      usage = "regexp_extract(text, regex[, group])",
      help =
          "A group of the first match: the first unless another is named, or with 0 the whole match. Empty if nothing matches.",
      example = "regexp_extract('hive 42', '([a-z]+) ([0-9]+)', 2)",
      result = "42")
  public static @Nullable Text extract(RegexFunctions call, Text text, Text regex, int group) {
    return call.second.of(regex).extract(text, group, call.empty);
  }

  @Overload
  public static @Nullable Text extract(RegexFunctions call, Text text, Text regex) {
    return extract(call, text, regex, 1);
  }

  @Builtin(
      name = "regexp_replace",
      usage = "regexp_replace(text, regex, replacement)",
      help =
          "The text with each match replaced. In the replacement, `$1` stands for the first group.",
      example = "regexp_replace('a1b22', '([0-9]+)', '<$1>')",
      result = "a<1>b<22>")
  public static Text replace(RegexFunctions call, Text text, Text regex, Text replacement) {
    call.second.of(regex).replace(text, new Replacement(replacement), call.begin());
    return call.finish();
  }

  @Builtin(
      name = "split",
      usage = "split(text, regex)",
      help = "The pieces between the matches of a regular expression, empty ones too.",
      example = "split('a,b;;c', '[,;]')",
      result = "[\"a\",\"b\",\"\",\"c\"]")
  public static List<Text> split(RegexFunctions call, Text text, Text regex) {
    return call.second.of(regex).split(text, Integer.MAX_VALUE);
  }

  @Builtin(
      name = "str_to_map",
      usage = "str_to_map(text[, between_pairs[, within_pair]])",
      help =
          "The text's pairs as a map. The separators are regular expressions: a comma and a colon unless they are named.",
      example = "str_to_map('a:1,b:2')",
      result = "{\"a\":\"1\",\"b\":\"2\"}")
  public static Map<Text, @Nullable Text> toMap(
      RegexFunctions call,
      @Nullable Text text,
      @Nullable Text betweenPairs,
      @Nullable Text withinPair) {
    Map<Text, @Nullable Text> map = new LinkedHashMap<>();
    if (text == null) {
      return map;
    }
    List<Text> pairs =
        call.second
            .of(betweenPairs == null ? Text.of(",") : betweenPairs)
            .split(text, Integer.MAX_VALUE);
    Regex keySeparator = call.third.of(withinPair == null ? Text.of(":") : withinPair);
    int count = pairs.size();
    while (text.length() > 0 && count > 0 && pairs.get(count - 1).length() == 0) {
      count--;
    }
    for (Text pair : pairs.subList(0, count)) {
      List<Text> parts = keySeparator.split(pair, 2);
      map.put(parts.get(0), parts.size() > 1 ? parts.get(1) : null);
    }
    return map;
  }

  @Overload
  public static Map<Text, @Nullable Text> toMap(
      RegexFunctions call, @Nullable Text text, @Nullable Text betweenPairs) {
    return toMap(call, text, betweenPairs, null);
  }

  @Overload
  public static Map<Text, @Nullable Text> toMap(RegexFunctions call, @Nullable Text text) {
    return toMap(call, text, null, null);
  }
}
