package dev.skep.udfs.registry;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the reference page of the functions from their help. */
final class FunctionReference {
  private static final String INTRODUCTION =
      """
      # Functions

      Every built-in function and operator, with an example that the tests run. `SHOW FUNCTIONS` and
      `DESCRIBE FUNCTION EXTENDED name` give the same text.

      - A NULL argument makes a scalar function's result NULL, and an aggregate skip the row, unless its entry says otherwise.
      - Arguments convert as needed: a number to a wider one, any primitive value to a string, and a string to a number, a date or a timestamp.
      - In a result, `→` separates columns, and each row has a line.

      The page is made from the `@Builtin` annotations in `udfs`. After changing one, run
      `mvn test -pl udfs -Dtest=FunctionReferenceTest -Dgolden.update=true`.
      """;

  /** The heading for each package that declares functions, in the order of the page. */
  private static final List<Map.Entry<String, String>> SECTIONS =
      List.of(
          Map.entry("operator", "Arithmetic and bits"),
          Map.entry("conditional", "Conditions and comparisons"),
          Map.entry("math", "Mathematics"),
          Map.entry("string", "Strings"),
          Map.entry("pattern", "Patterns"),
          Map.entry("encoding", "Encodings"),
          Map.entry("json", "JSON"),
          Map.entry("url", "URLs"),
          Map.entry("xml", "XML"),
          Map.entry("security", "Digests, ciphers and masks"),
          Map.entry("datetime", "Dates and times"),
          Map.entry("collection", "Arrays, maps, structs and unions"),
          Map.entry("aggregate", "Aggregates"),
          Map.entry("window", "Window functions"),
          Map.entry("table", "Table functions"),
          Map.entry("bucketing", "Hive's hashes"),
          Map.entry("system", "The session, files and Java"));

  private FunctionReference() {}

  static String page(FunctionRegistry registry) {
    Map<String, List<FunctionHelp>> byTopic =
        registry.names().stream()
            .map(name -> registry.help(name).orElseThrow())
            .distinct()
            .sorted(Comparator.comparing(FunctionHelp::name))
            .collect(Collectors.groupingBy(FunctionHelp::topic, TreeMap::new, Collectors.toList()));
    StringBuilder page = new StringBuilder(INTRODUCTION);
    for (Map.Entry<String, String> section : SECTIONS) {
      page.append(section(section.getValue(), byTopic.remove(section.getKey())));
    }
    if (!byTopic.isEmpty()) {
      throw new IllegalStateException(
          "The page has no heading for the packages " + byTopic.keySet());
    }
    return page.toString();
  }

  private static String section(String heading, List<FunctionHelp> functions) {
    return "\n## "
        + heading
        + "\n\n| function | meaning | example | result |\n|---|---|---|---|\n"
        + functions.stream().map(FunctionReference::row).collect(Collectors.joining());
  }

  private static String row(FunctionHelp help) {
    String aliases =
        help.names().stream()
            .skip(1)
            .map(FunctionReference::code)
            .collect(Collectors.joining(", "));
    return Stream.of(
            code(help.usage()),
            help.description().replace("<", "&lt;").replace("*", "\\*").replace("\n", " ")
                + (aliases.isEmpty() ? "" : " Also named " + aliases + "."),
            code(help.example().replace("\n", " ")),
            help.result().isEmpty() ? "varies" : code(help.result().replace("\t", " → ")))
        .map(cell -> cell.replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String code(String text) {
    return text.lines()
        .map(line -> line.contains("`") ? "`` " + line + " ``" : "`" + line + "`")
        .collect(Collectors.joining("<br>"));
  }
}
