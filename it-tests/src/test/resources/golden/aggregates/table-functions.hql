SELECT t.col FROM (SELECT explode(array(1, NULL, 3))) t;
--> 1
--> NULL
--> 3
SELECT key, value FROM (SELECT 1) one LATERAL VIEW explode(map('a', array(1), 'b', array(2, 3))) t;
--> a	[1]
--> b	[2,3]
SELECT pos, val FROM (SELECT 1) one LATERAL VIEW posexplode(split('x y', ' ')) t;
--> 0	x
--> 1	y
SELECT inline(array(named_struct('a', 1, 'b', 'x'), NULL));
--> 1	x
--> NULL	NULL
SELECT col1, col0 FROM (SELECT 1) one LATERAL VIEW stack(3, 1, 'a', 2, NULL, 3) t;
--> a	1
--> NULL	2
--> NULL	3
SELECT replicate_rows(2L, 'a', 1.5);
--> 2	a	1.5
--> 2	a	1.5

SELECT inline(array(1));
--! inline takes an array of structs, not array<int>; use explode for other arrays
SELECT stack(0, 1);
--! The first argument of stack must be a number of rows, 1 or more
SELECT explode('text');
--! The function explode cannot take (string); it takes (array<T>) or (map<K,V>)
