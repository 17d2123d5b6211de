create table a (k int, v string);
create table b (k int, v string);
insert into a values (1, 'x'), (1, 'y'), (2, 'z');
insert into b values (1, 'x'), (3, 'w');

-- These are planned for a cluster. Being tiny, the jobs still run in the client.
set mapreduce.framework.name=yarn;
set mapreduce.job.reduces=2;

-- Groupings of different tables are jobs of their own, which run side by side.
-- only: ^Job|Map over
explain select k, count(*) from a group by k union all select k, count(*) from b group by k;
--> Job 1
-->   Map over table default.a (1 file, 12 bytes): k
--> Job 2
-->   Map over table default.b (1 file, 8 bytes): k
select k, count(*) from a group by k union all select k, count(*) from b group by k;
--> 1	2
--> 2	1
--> 1	1
--> 3	1

-- What a retried map might not give again is stored before it is shuffled.
-- only: ^Job|pipe|store|send
explain select k, count(*) from (select transform(k) using 'cat' as k from a) piped group by k;
--> Job 1 (map only)
-->     pipe k through 'cat' as k
-->     store as result 1: k
--> Job 2
-->     send to the shuffle with key k and columns k, count_state
-->     store as result 2: k, count
select k, count(*) from (select transform(k) using 'cat' as k from a) piped group by k;
--> 1	2
--> 2	1
-- only: ^Job
explain select v from a distribute by java_method('java.lang.Math', 'random');
--> Job 1 (map only)
--> Job 2
-- only: ^Job
explain select v from a distribute by rand();
--> Job 1
