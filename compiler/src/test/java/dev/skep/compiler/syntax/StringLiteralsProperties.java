package dev.skep.compiler.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.compiler.syntax.tree.Expr;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;

class StringLiteralsProperties {
  private static String read(String literal) {
    return ((Expr.StringLiteral) StatementParser.parseExpression(literal)).value();
  }

  @Property(tries = 300, seed = "7")
  void aQuotedValueReadsBack(@ForAll @CharRange(from = 0, to = 200) String value) {
    assertThat(read(StringLiterals.quote(value))).isEqualTo(value);
  }

  @Example
  void escapesAreHives() {
    assertThat(read("'\\101\\200\\u00e9\\0\\Z\\%\\_\\q\\f\\;'")).isEqualTo("A200é\0\032\\%\\_qf;");
    assertThat(read("_UTF-8 0xE4B8AD")).isEqualTo("中");
  }
}
