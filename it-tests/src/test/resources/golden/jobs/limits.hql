create table n as select i, 1 as k from (select posexplode(split(space(2999), ' ')) as (i, x)) numbers;

-- A full limit ends the joins before it, which would otherwise make trillions of rows.
select a.k + b.k + c.k + d.k + e.k from n a, n b, n c, n d, n e limit 2;
--> 5
--> 5
set skep.join.strategy=shuffle;
select a.k + b.k + c.k + d.k from n a join n b on a.k = b.k join n c on a.k = c.k join n d on a.k = d.k limit 1;
--> 4

-- It does not end the joins and sorts after it.
set skep.join.strategy=broadcast;
select count(*) from (select k from n limit 2) few join n on few.k = n.k;
--> 6000
select x from (select explode(array(1, 2, 3)) as x limit 2) few order by x desc;
--> 2
--> 1

-- A job in the client's process needs no codec for its shuffle.
set mapreduce.map.output.compress=true;
set mapreduce.map.output.compress.codec=com.hadoop.compression.lzo.LzoCodec;
select k, count(*) from n group by k;
--> 1	3000

-- A task stops at the first partition too many.
create table by_number (k int) partitioned by (i int);
set hive.exec.max.dynamic.partitions=5;
insert into by_number partition (i) select k, i from n;
--! The statement writes more partitions of default.by_number than the 5 that hive.exec.max.dynamic.partitions allows; raise that setting if they are intended
show partitions by_number;
