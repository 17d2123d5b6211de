create table bees (id int, name string, visits array<int>);
insert into bees select 1, 'Maya', array(2, 3) union all select 2, null, array(4);

select transform (id, name, visits) using 'cat' from bees;
--> 1	Maya	[2,3]
--> 2	\N	[4]
select transform (id, name) using 'tr a-z A-Z' as (id int, name string, missing string) from bees;
--> 1	MAYA	NULL
--> 2	NULL	NULL
select transform (id, name) row format delimited fields terminated by ',' using 'tr , :' as line from bees;
--> 1:Maya
--> 2:\N
select transform (id) using 'sh -c "echo out of nectar >&2; exit 3"' as line from bees;
--! The program 'sh -c "echo out of nectar >&2; exit 3"' failed with exit code 3: out of nectar

set hive.transform.escape.input=true;
select length(line) from (select transform ('a\tb\nc') using 'cat' as line from bees) piped;
--> 5
--> 5
