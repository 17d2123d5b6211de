create view lefts as select explode(array(1, 1, 1, 2, null, null)) n;
create view rights as select explode(array(1, 1, 3, null)) n;

select n from lefts intersect select n from rights;
--> NULL
--> 1
select n from lefts intersect all select n from rights;
--> NULL
--> 1
--> 1
select n from lefts except select n from rights;
--> 2
select n from lefts except all select n from rights;
--> NULL
--> 1
--> 2

-- A UNION removes the duplicates of all that is to its left, and of nothing to its right.
select 1 n union all select 1 union select 2.5 union all select 1 order by n desc;
--> 2.5
--> 1.0
--> 1.0
select * from (values (1, 'a'), ((select max(n) from rights), null)) pairs (n, letter);
--> 1	a
--> 3	NULL

select 1, 2 union all select 3;
--! Both sides of UNION must have as many columns, but they have 2 and 1
select 1 n union all select array(1);
--! The column n is int on one side of UNION and array<int> on the other; cast one of them
values (1, 2), (3);
--! This row has 1 value, but the first has 2
