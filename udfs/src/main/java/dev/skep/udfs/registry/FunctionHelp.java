package dev.skep.udfs.registry;

import java.util.List;

/**
 * What SHOW FUNCTIONS, DESCRIBE FUNCTION and the reference say of a function.
 *
 * @param names the main name and then the aliases
 * @param topic the last part of the name of the package that declares it
 * @param example an expression, or a whole query
 * @param result what the example prints; empty if that varies
 */
public record FunctionHelp(
    List<String> names,
    FunctionKind kind,
    String topic,
    String usage,
    String description,
    String example,
    String result) {
  public FunctionHelp {
    names = List.copyOf(names);
  }

  static FunctionHelp fromFields(List<String> fields) {
    return new FunctionHelp(
        List.of(fields.get(0).split(" ")),
        FunctionKind.valueOf(fields.get(1)),
        fields.get(2),
        fields.get(3),
        fields.get(4),
        fields.get(5),
        fields.get(6));
  }

  List<String> toFields() {
    return List.of(
        String.join(" ", names), kind.name(), topic, usage, description, example, result);
  }

  public String name() {
    return names.get(0);
  }

  /** The example as a statement that can be run. */
  public String exampleQuery() {
    return example.regionMatches(true, 0, "SELECT ", 0, 7) ? example : "SELECT " + example;
  }
}
