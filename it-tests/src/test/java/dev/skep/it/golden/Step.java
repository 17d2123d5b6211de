package dev.skep.it.golden;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One statement of a golden file.
 *
 * @param script the statement, with the comments and blank lines above it
 * @param outcome the lines below it that give its rows, notices or error
 */
record Step(String script, List<String> outcome) {
  static final String ROW = "-->";
  static final String NOTICE = "--?";
  static final String ERROR = "--!";

  private static final Pattern COMMENT_OR_STRING =
      Pattern.compile("'(?:\\\\.|[^'\\\\]++)*+'|\"(?:\\\\.|[^\"\\\\]++)*+\"|--.*");
  private static final Pattern INNERMOST_PARENTHESES = Pattern.compile("\\([^()]*\\)");
  private static final Pattern QUERY = Pattern.compile("(?i)\\s*(select|with|from|values|\\()");
  private static final Pattern ORDERING = Pattern.compile("(?i)\\b(order|sort|cluster)\\s+by\\b");

  /** Cuts a file after each line that ends a statement. */
  static List<Step> parse(String file) {
    List<Step> steps = new ArrayList<>();
    StringBuilder script = new StringBuilder();
    for (String line : file.lines().toList()) {
      if (line.startsWith(ROW) || line.startsWith(NOTICE) || line.startsWith(ERROR)) {
        if (steps.isEmpty() || !script.isEmpty()) {
          throw new IllegalArgumentException("No line that ends with ; stands just above: " + line);
        }
        steps.get(steps.size() - 1).outcome().add(line);
      } else {
        script.append(line).append('\n');
        if (endsStatement(line.strip())) {
          steps.add(new Step(script.toString(), new ArrayList<>()));
          script.setLength(0);
        }
      }
    }
    if (!script.isEmpty()) {
      steps.add(new Step(script.toString(), new ArrayList<>()));
    }
    return steps;
  }

  private static boolean endsStatement(String line) {
    return line.endsWith(";") && !line.endsWith("\\;") && !line.startsWith("--");
  }

  /** The patterns of the comments of the form {@code -- name: pattern}. */
  List<Pattern> directives(String name) {
    String lead = "-- " + name + ": ";
    return script
        .lines()
        .filter(line -> line.startsWith(lead))
        .map(line -> Pattern.compile(line.substring(lead.length())))
        .toList();
  }

  /** This step with another outcome, unless that differs only in an order that SQL leaves open. */
  Step with(List<String> actual) {
    boolean same =
        !hasOrder() && actual.stream().sorted().toList().equals(outcome.stream().sorted().toList());
    return same ? this : new Step(script, actual);
  }

  private boolean hasOrder() {
    String code = COMMENT_OR_STRING.matcher(script).replaceAll(" ");
    if (!QUERY.matcher(code).lookingAt()) {
      return true;
    }
    while (INNERMOST_PARENTHESES.matcher(code).find()) {
      code = INNERMOST_PARENTHESES.matcher(code).replaceAll(" ");
    }
    return ORDERING.matcher(code).find();
  }

  String outcomeText() {
    return outcome.stream().map(line -> line + "\n").collect(Collectors.joining());
  }

  String text() {
    return script + outcomeText();
  }
}
