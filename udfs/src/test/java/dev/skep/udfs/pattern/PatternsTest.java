package dev.skep.udfs.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The searches over bytes against the JDK's regular expressions. */
class PatternsTest {
  private static final List<String> ATOMS =
      List.of("a", "b", "1", " ", ".", "\\d", "\\S", "\\.", "[ab]", "[^a]", "[a-c&&b]", "]");
  private static final List<String> QUANTIFIERS =
      List.of("", "", "", "*", "+", "?", "*?", "+?", "??", "*+", "{2}", "{1,2}", "{1,}?");
  private static final List<String> CHARACTERS =
      List.of("a", "a", "b", "b", "1", " ", ".", "\n", "\r");

  private static String pick(Random random, List<String> pieces, int most) {
    return random
        .ints(random.nextInt(most + 1), 0, pieces.size())
        .mapToObj(pieces::get)
        .collect(Collectors.joining());
  }

  private static String expression(Random random) {
    StringBuilder expression = new StringBuilder();
    for (int i = random.nextInt(4); i > 0; i--) {
      expression.append(
          switch (random.nextInt(12)) {
            case 0 -> "(" + expression(random) + ")";
            case 1 -> "(?:" + expression(random) + ")" + pick(random, List.of("?"), 1);
            case 2 -> pick(random, List.of("^", "$", "|"), 1);
            default ->
                ATOMS.get(random.nextInt(ATOMS.size()))
                    + QUANTIFIERS.get(random.nextInt(QUANTIFIERS.size()));
          });
    }
    return expression.toString();
  }

  /** A view into the middle of an array, as a reader gives. */
  private static Text borrowed(String text, Random random) {
    return Text.of("ab" + text + "ab".repeat(random.nextInt(8)))
        .slice(2, 2 + Text.of(text).length());
  }

  @Property(tries = 3000, seed = "1")
  void regularExpressionsMatchAsTheJdksDo(@ForAll long seed) {
    Random random = new Random(seed);
    String source = expression(random) + "(" + expression(random) + ")" + expression(random);
    Pattern expected = Pattern.compile(source);
    Regex regex = new Regex(Text.of(source));
    for (int i = 0; i < 5; i++) {
      String text = pick(random, CHARACTERS, 12) + (i == 0 ? "é" : "");
      ByteSink replaced = new ByteSink();
      regex.replace(borrowed(text, random), new Replacement(Text.of("<$0\\$$1>")), replaced);
      assertThat(replaced.viewIn(new Text()))
          .as("/%s/ on '%s'", source, text)
          .hasToString(expected.matcher(text).replaceAll("<$0\\$$1>"));
      assertThat(regex.split(borrowed(text, random), Integer.MAX_VALUE))
          .map(Text::toString)
          .containsExactly(expected.split(text, -1));
    }
  }

  @Property(tries = 5000, seed = "2")
  void likeMatchesAsItsRegularExpressionDoes(@ForAll long seed) {
    Random random = new Random(seed);
    String pattern = pick(random, List.of("a", "ab", "é", "%", "%", "_"), 5);
    String text = pick(random, List.of("a", "b", "é", "\n", "bbbbbbbbb"), 7);
    assertThat(new LikePattern(Text.of(pattern)).matches(borrowed(text, random)))
        .as("'%s' like '%s'", text, pattern)
        .isEqualTo(text.matches("(?s)" + pattern.replace("_", ".").replace("%", ".*")));
  }
}
