package dev.skep.driver.session;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.Suggestions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A session's variables, and their substitution into statements. A name may start with a namespace:
 * {@code hivevar:}, {@code hiveconf:} (the settings), {@code env:} or {@code system:}.
 */
public final class Variables {
  public static final String USER = "hivevar:";
  public static final String SETTING = "hiveconf:";
  public static final String ENVIRONMENT = "env:";
  public static final String SYSTEM = "system:";

  /** How deep values may name other variables. One that names itself stops here. */
  private static final int MAX_DEPTH = 40;

  /** No statement may be longer, so substitution need not go on beyond it. */
  private static final int MAX_LENGTH = 10 << 20;

  private final Settings settings;
  private final Map<String, String> defined = new HashMap<>();

  Variables(Settings settings, Map<String, String> initial) {
    this.settings = settings;
    initial.forEach((name, value) -> defined.put(USER + name, value));
  }

  /** The value of a name. With no namespace it is a user's variable, or else a setting. */
  public Optional<String> get(String name) {
    if (name.startsWith(SETTING)) {
      return settings.get(name.substring(SETTING.length()));
    }
    if (name.startsWith(ENVIRONMENT)) {
      return Optional.ofNullable(System.getenv(name.substring(ENVIRONMENT.length())));
    }
    Optional<String> own = Optional.ofNullable(defined.get(name));
    if (name.startsWith(SYSTEM)) {
      return own.or(
          () ->
              Optional.ofNullable(
                  System.getProperties().getProperty(name.substring(SYSTEM.length()))));
    }
    return name.startsWith(USER) ? own : get(USER + name).or(() -> settings.get(name));
  }

  /**
   * Gives a name a value. With no namespace it is a setting. A {@code system:} value is seen by
   * this session alone, since other sessions and local tasks share the JVM.
   */
  public void set(String name, String value) {
    if (name.startsWith(ENVIRONMENT)) {
      throw new SkepException(
          "An environment variable cannot be set: " + name + "; use a hivevar: name");
    } else if (name.startsWith(USER) || name.startsWith(SYSTEM)) {
      defined.put(name, value);
    } else {
      settings.set(name.startsWith(SETTING) ? name.substring(SETTING.length()) : name, value);
    }
  }

  /** The variables that the session has defined, by their names with the namespace. */
  public Map<String, String> defined() {
    return Collections.unmodifiableMap(defined);
  }

  /**
   * Replaces each {@code ${name}}, and those in its value in turn. An undefined one is an error.
   */
  public String substitute(String text) {
    return text.contains("${") && settings.isOn("hive.variable.substitute")
        ? expand(text, 0)
        : text;
  }

  private String expand(String text, int depth) {
    StringBuilder result = new StringBuilder(text.length());
    Deque<Integer> openings = new ArrayDeque<>();
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (text.startsWith("${", i)) {
        openings.push(result.length());
      }
      result.append(next);
      if (next == '}' && !openings.isEmpty()) {
        replaceReference(result, openings.pop(), depth);
      }
    }
    return result.toString();
  }

  /** Replaces the reference that ends the text. Inner ones are gone, as in {@code ${${name}}}. */
  private void replaceReference(StringBuilder text, int start, int depth) {
    String name = nameIn(text, start + 2, text.length() - 1);
    if (name == null) {
      return;
    }
    if (depth == MAX_DEPTH) {
      throw new SkepException(
          "The variable ${"
              + name
              + "} is defined in terms of itself, or more than "
              + MAX_DEPTH
              + " deep");
    }
    String value = get(name).orElseThrow(() -> undefined(name));
    text.setLength(start);
    text.append(expand(value, depth + 1));
    if (text.length() > MAX_LENGTH) {
      throw new SkepException("The variable ${" + name + "} makes the statement longer than 10 MB");
    }
  }

  /**
   * The name, without the spaces that may stand around its colon, or null if this is other text.
   */
  private static @Nullable String nameIn(CharSequence text, int start, int end) {
    for (int i = start; i < end; i++) {
      char next = text.charAt(i);
      if (!Character.isLetterOrDigit(next) && "_.-: ".indexOf(next) < 0) {
        return null;
      }
    }
    String[] parts = text.subSequence(start, end).toString().split(":", 2);
    String name = parts.length == 1 ? parts[0].strip() : parts[0].strip() + ":" + parts[1].strip();
    return name.isEmpty() || name.contains(" ") ? null : name;
  }

  private SkepException undefined(String name) {
    String bare = name.substring(name.indexOf(':') + 1);
    List<String> known = new ArrayList<>(defined.keySet());
    settings.changed().keySet().forEach(key -> known.add(SETTING + key));
    Map<String, String> byBareName = new TreeMap<>();
    known.forEach(full -> byBareName.put(full.substring(full.indexOf(':') + 1), full));
    String wayOut =
        Suggestions.nearest(bare, byBareName.keySet())
            .map(near -> "did you mean ${" + byBareName.get(near) + "}?")
            .orElse(
                "define it, or keep such text as it is with set hive.variable.substitute=false");
    return new SkepException("The variable ${" + name + "} is not defined; " + wayOut);
  }
}
