package dev.skep.udfs.conditional;

import dev.skep.udfs.registry.Builtin;

/**
 * The help of what is written like a function or an operator but compiled to code of its own,
 * because it skips arguments or because the optimizer must see through it.
 */
public enum SpecialForm {
  @Builtin(
      name = "if",
      usage = "if(condition, a, b)",
      help = "a if the condition is true, and b if it is false or NULL.",
      example = "if(1 < 2, 'yes', 'no')",
      result = "yes")
  IF,
  @Builtin(
      name = "when",
      usage = "CASE WHEN condition THEN a ... [ELSE b] END",
      help = "The value after the first condition that is true, or else b, or else NULL.",
      example = "CASE WHEN 1 > 2 THEN 'a' WHEN 2 > 1 THEN 'b' END",
      result = "b")
  WHEN,
  @Builtin(
      name = "case",
      usage = "CASE x WHEN value THEN a ... [ELSE b] END",
      help = "The result after the first value that equals x, or else b, or else NULL.",
      example = "CASE 2 WHEN 1 THEN 'one' ELSE 'many' END",
      result = "many")
  CASE,
  @Builtin(
      name = {"coalesce", "nvl"},
      usage = "coalesce(a, b, ...)",
      help = "The first value that is not NULL.",
      example = "coalesce(NULL, 7, 8)",
      result = "7")
  COALESCE,
  @Builtin(
      name = "nullif",
      usage = "nullif(a, b)",
      help = "NULL if a equals b, and otherwise a.",
      example = "nullif(5, 5)",
      result = "NULL")
  NULL_IF,
  @Builtin(
      name = "isnull",
      usage = "x IS NULL, isnull(x)",
      help = "Whether x is NULL.",
      example = "isnull(NULL)",
      result = "true")
  IS_NULL,
  @Builtin(
      name = "isnotnull",
      usage = "x IS NOT NULL, isnotnull(x)",
      help = "Whether x has a value.",
      example = "isnotnull(0)",
      result = "true")
  IS_NOT_NULL,
  @Builtin(
      name = "istrue",
      usage = "x IS TRUE",
      help = "Whether x is true. Never NULL.",
      example = "(1 = NULL) IS TRUE",
      result = "false")
  IS_TRUE,
  @Builtin(
      name = "isnottrue",
      usage = "x IS NOT TRUE",
      help = "Whether x is false or NULL.",
      example = "(1 = NULL) IS NOT TRUE",
      result = "true")
  IS_NOT_TRUE,
  @Builtin(
      name = "isfalse",
      usage = "x IS FALSE",
      help = "Whether x is false. Never NULL.",
      example = "(1 = 2) IS FALSE",
      result = "true")
  IS_FALSE,
  @Builtin(
      name = "isnotfalse",
      usage = "x IS NOT FALSE",
      help = "Whether x is true or NULL.",
      example = "(1 = 2) IS NOT FALSE",
      result = "false")
  IS_NOT_FALSE,
  @Builtin(
      name = "and",
      usage = "a AND b",
      help = "False if either is false, otherwise NULL if either is NULL, otherwise true.",
      example = "false AND NULL",
      result = "false")
  AND,
  @Builtin(
      name = "or",
      usage = "a OR b",
      help = "True if either is true, otherwise NULL if either is NULL, otherwise false.",
      example = "true OR NULL",
      result = "true")
  OR,
  @Builtin(
      name = {"not", "!"},
      usage = "NOT a",
      help = "The opposite of a condition. NULL stays NULL.",
      example = "NOT 1 = 2",
      result = "true")
  NOT,
  @Builtin(
      name = "in",
      usage = "x [NOT] IN (a, b, ...)",
      help =
          "Whether x equals one of the values. NULL if it equals none and one of them, or x, is NULL.",
      example = "2 IN (1, 2, 3)",
      result = "true")
  IN,
  @Builtin(
      name = "between",
      usage = "x [NOT] BETWEEN a AND b",
      help = "Whether x is at least a and at most b.",
      example = "5 BETWEEN 1 AND 5",
      result = "true")
  BETWEEN,
  @Builtin(
      name = {"=", "=="},
      usage = "a = b",
      help = "Whether the values are equal. NULL if either is NULL.",
      example = "1 = 1.0",
      result = "true")
  EQUAL,
  @Builtin(
      name = {"<>", "!="},
      usage = "a <> b",
      help = "Whether the values differ. NULL if either is NULL.",
      example = "'a' <> 'A'",
      result = "true")
  NOT_EQUAL,
  @Builtin(
      name = {"<=>", "is_not_distinct_from"},
      usage = "a <=> b, a IS NOT DISTINCT FROM b",
      help = "Whether the values are equal or both NULL. Never NULL.",
      example = "NULL <=> NULL",
      result = "true")
  NULL_SAFE_EQUAL,
  @Builtin(
      name = "<",
      usage = "a < b",
      help = "Whether a comes before b. Text is ordered by its bytes.",
      example = "'Z' < 'a'",
      result = "true")
  LESS,
  @Builtin(
      name = "<=",
      usage = "a <= b",
      help = "Whether a comes before b or equals it.",
      example = "2 <= 2",
      result = "true")
  LESS_OR_EQUAL,
  @Builtin(
      name = ">",
      usage = "a > b",
      help = "Whether a comes after b.",
      example = "10 > 9",
      result = "true")
  GREATER,
  @Builtin(
      name = ">=",
      usage = "a >= b",
      help = "Whether a comes after b or equals it.",
      example = "1 >= 2",
      result = "false")
  GREATER_OR_EQUAL,
  @Builtin(
      name = "likeany",
      usage = "text LIKE ANY (pattern, ...)",
      help = "Whether the text matches at least one of the LIKE patterns.",
      example = "'skep' LIKE ANY ('h%', 's%')",
      result = "true")
  LIKE_ANY,
  @Builtin(
      name = "likeall",
      usage = "text LIKE ALL (pattern, ...)",
      help = "Whether the text matches all the LIKE patterns.",
      example = "'skep' LIKE ALL ('s%', '%e')",
      result = "false")
  LIKE_ALL,
  @Builtin(
      name = "grouping",
      usage = "grouping(key, ...)",
      help =
          "Under GROUPING SETS, ROLLUP or CUBE, a bit for each key, which is 1 if the row's set leaves that key out. The first key has the highest bit.",
      example = "SELECT grouping(k) AS g FROM (SELECT 'a' AS k) t GROUP BY ROLLUP (k) ORDER BY g",
      result = "0\n1")
  GROUPING,
  @Builtin(
      name = "cast",
      usage = "CAST(x AS type), type(x)",
      help = "x as another type. NULL if it holds no value of that type.",
      example = "CAST('12.7' AS int)",
      result = "12")
  CAST
}
