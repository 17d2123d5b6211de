package dev.skep.udfs.pattern;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a regular expression that the JDK has accepted into {@link Step}s, if it is a plain
 * sequence of repeated character classes, groups and anchors. Most of those in queries are.
 */
final class StepParser {
  private static final int ASCII = 128;

  /** Matching recurses once for each step. */
  private static final int MAX_PATTERN_LENGTH = 1000;

  private final String pattern;
  private final List<Step> steps = new ArrayList<>();
  private final Deque<Integer> openGroups = new ArrayDeque<>();
  private int groupCount;
  private int at;

  private StepParser(String pattern) {
    this.pattern = pattern;
  }

  static Optional<List<Step>> parse(String pattern) {
    if (pattern.length() > MAX_PATTERN_LENGTH || pattern.chars().anyMatch(c -> c >= ASCII)) {
      return Optional.empty();
    }
    StepParser parser = new StepParser(pattern);
    while (parser.at < pattern.length()) {
      if (!parser.parseStep()) {
        return Optional.empty();
      }
    }
    return Optional.of(parser.withoutNeedlessRetries());
  }

  /** A quantifier that is met here follows a group or an anchor, and so is beyond this parser. */
  private boolean parseStep() {
    int start = at;
    char next = pattern.charAt(at++);
    return switch (next) {
      case '|', '*', '+', '?', '{' -> false;
      case '^' -> steps.add(Step.at(Step.Kind.START, 0));
      case '$' -> steps.add(Step.at(Step.Kind.END, 0));
      case '(' -> openGroup();
      case ')' -> closeGroup();
      case '[' -> skipClass() && addRun(membersOf(pattern.substring(start, at)));
      case '\\' -> parseEscape();
      case '.' -> addRun(membersOf("."));
      default -> addRun(only(next));
    };
  }

  private boolean openGroup() {
    if (pattern.startsWith("?:", at)) {
      at += 2;
      openGroups.push(0);
      return true;
    }
    openGroups.push(++groupCount);
    return steps.add(Step.at(Step.Kind.MARK, 2 * groupCount));
  }

  private boolean closeGroup() {
    int group = openGroups.pop();
    return group == 0 || steps.add(Step.at(Step.Kind.MARK, 2 * group + 1));
  }

  private boolean parseEscape() {
    char escaped = pattern.charAt(at++);
    if (!Character.isLetterOrDigit(escaped)) {
      return addRun(only(escaped));
    }
    return isPlainEscape(escaped) && addRun(membersOf("\\" + escaped));
  }

  private static boolean isPlainEscape(char escaped) {
    return !Character.isLetterOrDigit(escaped) || "dDsSwWtnrf".indexOf(escaped) >= 0;
  }

  /** Moves past a class in brackets, unless it nests others or starts with a bracket. */
  private boolean skipClass() {
    accept('^');
    if (accept(']')) {
      return false;
    }
    while (!accept(']')) {
      char next = pattern.charAt(at++);
      if (next == '[' || (next == '\\' && !isPlainEscape(pattern.charAt(at++)))) {
        return false;
      }
    }
    return true;
  }

  private boolean addRun(boolean[] members) {
    int least = 1;
    int most = 1;
    if (accept('{')) {
      int close = pattern.indexOf('}', at);
      String[] bounds = pattern.substring(at, close).split(",", -1);
      String upper = bounds[bounds.length - 1];
      least = Integer.parseInt(bounds[0]);
      most = upper.isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(upper);
      at = close + 1;
    } else if (accept('*') || accept('+') || accept('?')) {
      least = pattern.charAt(at - 1) == '+' ? 1 : 0;
      most = pattern.charAt(at - 1) == '?' ? 1 : Integer.MAX_VALUE;
    }
    Step.Kind kind = Step.Kind.GREEDY;
    if (accept('?') || accept('+')) {
      kind = pattern.charAt(at - 1) == '?' ? Step.Kind.LAZY : Step.Kind.POSSESSIVE;
    }
    return steps.add(
        new Step(least == most ? Step.Kind.POSSESSIVE : kind, members, least, most, 0));
  }

  private boolean accept(char wanted) {
    boolean found = at < pattern.length() && pattern.charAt(at) == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private static boolean[] only(char member) {
    boolean[] members = new boolean[ASCII];
    members[member] = true;
    return members;
  }

  /** Asks the JDK, so that a class means the same here as there. */
  private static boolean[] membersOf(String characterClass) {
    Matcher matcher = Pattern.compile(characterClass).matcher("");
    boolean[] members = new boolean[ASCII];
    for (char code = 0; code < ASCII; code++) {
      members[code] = matcher.reset(String.valueOf(code)).matches();
    }
    return members;
  }

  /** A run need not give characters back if the next run could not start with any of them. */
  private List<Step> withoutNeedlessRetries() {
    Step following = null;
    for (int i = steps.size() - 1; i >= 0; i--) {
      Step step = steps.get(i);
      if (step.kind() == Step.Kind.GREEDY
          && following != null
          && following.least() > 0
          && !step.sharesMemberWith(following)) {
        steps.set(i, step.possessive());
      }
      following = step.kind() == Step.Kind.MARK ? following : step;
    }
    return steps;
  }
}
