package dev.skep.compiler.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.skep.compiler.syntax.tree.CreateTable;
import dev.skep.compiler.syntax.tree.Position;
import dev.skep.compiler.syntax.tree.StatementException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementParserTest {
  /** The tree without its positions, so that two spellings can be compared. */
  private static String shape(Object tree) {
    return tree.toString().replaceAll("position=Position\\[[^]]*], ", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "::",
      quoteCharacter = '#',
      textBlock =
          """
          a | b & c || d + e * f ^ -g     :: a | (b & (c || (d + (e * (f ^ (-g))))))
          a - b - c div d % e             :: (a - b) - ((c div d) % e)
          not a = b or c and ! d          :: (not (a = b)) or (c and (not d))
          a = b < c is null               :: (a = (b < c)) is null
          a between b and c and d         :: (a between b and c) and d
          a not like b == c               :: (not (a like b)) = c
          a is distinct from b            :: not (a <=> b)
          -a.b[1].c                       :: -(((a.b)[1]).c)
          (a, b) in ((1, 2))              :: struct(a, b) in (struct(1, 2))
          a in ((select 1))               :: a = any (select 1)
          ((select 1) union (select 2))   :: (select 1 union select 2)
          (1) days                        :: interval 1 day
          extract(week from a)            :: weekofyear(a)
          trim(leading 'x' from a)        :: ltrim(a, 'x')
          floor(a to hour)                :: floor_hour(a)
          'a' "b" ‘c’                     :: 'abc'
          """)
  void spellingsOfOneExpressionGiveOneTree(String one, String other) {
    assertThat(shape(StatementParser.parseQuery("select " + one)))
        .isEqualTo(shape(StatementParser.parseQuery("select " + other)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "::",
      quoteCharacter = '#',
      textBlock =
          """
          from t select a                          :: select a from t
          select /*+ mapjoin(t) */ a from ((t))    :: select a from t
          select 1 from t group by (a, b)          :: select 1 from t group by a, b
          select 1 from t group by rollup (a, b)   :: select 1 from t group by a, b with rollup
          select 1 from t order by (a desc, b)     :: select 1 from t order by a desc, b
          select 1 from t cluster by a             :: select 1 from t distribute by a sort by a nulls first
          select 1 limit 2 offset 3                :: select 1 limit 3, 2
          select a sort from t cluster limit 1     :: select a as sort from t as cluster limit 1
          select 1 from ((select 1) minus select 2) t :: select 1 from (select 1 except select 2) t
          select 1 from `d.t`                      :: select 1 from d.t
          """)
  void spellingsOfOneQueryGiveOneTree(String one, String other) {
    assertThat(shape(StatementParser.parseQuery(one)))
        .isEqualTo(shape(StatementParser.parseQuery(other)));
  }

  @Test
  void everyKeywordCanNameAColumnAndAllButTheReservedCanBeReadWithoutQuotes() {
    List<String> unreadable = new ArrayList<>();
    for (int type = 1; KeywordLexer.isKeyword(type); type++) {
      String keyword = HiveQlLexer.VOCABULARY.getSymbolicName(type).toLowerCase(Locale.ROOT);
      CreateTable table =
          (CreateTable) StatementParser.parse("create table t (" + keyword + " int, b int)");
      assertThat(table.columns().get(0).name().text()).isEqualTo(keyword);
      if (!readsAsColumn(keyword)) {
        unreadable.add(keyword);
      }
    }
    assertThat(String.join(" ", unreadable))
        .isEqualTo(
            "all and as case distinct else exists false from having insert join not null on or"
                + " select then true union when where with");
  }

  private static boolean readsAsColumn(String word) {
    String query = "select %1$s, f(%1$s) from t where (%1$s) > 1 group by %1$s order by %1$s";
    try {
      return shape(StatementParser.parseQuery(query.formatted(word)))
          .equals(shape(StatementParser.parseQuery(query.formatted("zz"))).replace("zz", word));
    } catch (StatementException e) {
      return false;
    }
  }

  @Test
  void aMistakeHasItsPosition() {
    StatementException mistake =
        catchThrowableOfType(
            StatementException.class, () -> StatementParser.parse("select '🐝',\n  '🐝', from t"));
    assertThat(mistake.position()).isEqualTo(new Position(2, 7));
  }
}
