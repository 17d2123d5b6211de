create table sales (shop int, item string, amount decimal(8,2)) partitioned by (day string);
create table shops (shop int, city string);
insert into sales partition (day) values (1, 'tea', 2.5, 'mon'), (2, 'tea', 3, 'mon'), (1, 'jam', 4, 'tue');
insert into shops values (1, 'Oslo'), (2, 'Lima');

-- A plain read needs no job, and reads only the partitions and columns that it must.
explain select item from sales where day = 'mon' and amount > 2 limit 5;
--> Client
-->   Read table default.sales (1 partition, 1 file, 22 bytes): item, amount
-->     filter amount > 2.00
-->     limit 5
-->     return item

-- The small side is broadcast, and the sort runs in the grouping's one reducer.
explain select city, sum(amount) total from sales join shops using (shop) group by city order by total desc limit 3;
--> Job 1
-->   Set up broadcast 1, a hash table
-->     Read table default.sales (2 partitions, 2 files, 33 bytes): shop, amount
-->       keep amount in memory by shop
-->   Map over table default.shops (1 file, 14 bytes): shop, city
-->     inner join with broadcast 1 on shop
-->     partial aggregate by city: sum(amount) AS sum_state
-->     send to the shuffle with key city and columns city, sum_state
-->   Shuffle by city to 1 reducer
-->   Reduce
-->     final aggregate by city: sum(sum_state) as sum
-->     keep the top 3 by sum DESC
-->     limit 3
-->     store as result 1: city, sum
--> Client
-->   Read result 1: city, sum
-->     return city, sum

-- A grouping and a window on the join's key share its shuffle.
set skep.join.strategy=shuffle;
set mapreduce.job.reduces=4;
explain select shop, item, rank() over (partition by shop order by sum(amount))
from sales join shops using (shop) group by shop, item;
--> Job 1
-->   Map over table default.sales (2 partitions, 2 files, 33 bytes): shop, item, amount
-->     send to the shuffle as the left side with key shop and columns shop, item, amount
-->   Map over table default.shops (1 file, 14 bytes): shop
-->     send to the shuffle as the right side with key shop
-->   Shuffle by shop to 4 reducers
-->   Reduce
-->     inner join of the rows with equal keys
-->     partial aggregate by shop, item: sum(amount) AS sum_state
-->     sort by shop, item
-->     final aggregate by shop, item: sum(sum_state) as sum
-->     sort by shop, sum
-->     window partitioned by shop ordered by sum: rank() RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW AS rank
-->     store as result 1: shop, item, rank
--> Client
-->   Read result 1: shop, item, rank
-->     return shop, item, rank

-- So do a grouping below a join, and a second join.
explain select item, total from sales
join (select shop, sum(amount) total from sales group by shop) totals using (shop)
left semi join shops on sales.shop = shops.shop;
--> Job 1
-->   Map over table default.sales (2 partitions, 2 files, 33 bytes): shop, amount, item
-->     give each row to 2 branches
-->       Branch 1
-->         partial aggregate by shop: sum(amount) AS sum_state
-->         send to shuffle 1 with key shop and columns shop, sum_state
-->       Branch 2
-->         send to shuffle 2 as the left side with key shop and columns shop, item
-->   Map over table default.shops (1 file, 14 bytes): shop
-->     send to shuffle 2 as the right side with key shop
-->   Shuffle 1 by shop to 4 reducers
-->   Reduce 1
-->     final aggregate by shop: sum(sum_state) as sum
-->     keep sum as kept rows 1, sorted by shop
-->   Shuffle 2 by shop to 4 reducers
-->   Reduce 2
-->     semi join of the rows with equal keys
-->     inner join with kept rows 1 on shop
-->     store as result 1: item, sum
--> Client
-->   Read result 1: item, sum
-->     return item, sum

-- A sort gives its reducers ranges.
explain select item from sales order by item;
--> Job 1
-->   Map over table default.sales (2 partitions, 2 files, 33 bytes): item
-->     send to the shuffle with key item and columns item
-->   Shuffle by item to 4 reducers, each with a sampled range
-->   Reduce
-->     store as result 1: item
--> Client
-->   Read result 1: item
-->     return item

-- Keys that do not fit together take a job each, and the client sorts a small result.
explain select n, count(*) from (select count(*) n from sales group by item) counts group by n order by n;
--> Job 1
-->   Map over table default.sales (2 partitions, 2 files, 33 bytes): item
-->     partial aggregate by item: count(*) AS count_state
-->     send to the shuffle with key item and columns item, count_state
-->   Shuffle by item to 4 reducers
-->   Reduce
-->     final aggregate by item: count(count_state) as count
-->     partial aggregate by count: count(*) AS count_state
-->     store as result 1: count, count_state
--> Job 2
-->   Map over result 1: count, count_state
-->     partial aggregate by count: count(count_state) as count_state
-->     send to the shuffle with key count and columns count, count_state
-->   Shuffle by count to 4 reducers
-->   Reduce
-->     final aggregate by count: count(count_state) as count
-->     store as result 2: count, count
--> Client
-->   Read result 2: count
-->     sort by count
-->     return count, count
reset;

-- Two targets are written from one scan.
create table items (item string, n bigint);
create table dear like sales;
explain from sales
insert overwrite table items select item, count(*) group by item
insert into dear partition (day) select * where amount > 3;
--> Job 1
-->   Map over table default.sales (2 partitions, 2 files, 33 bytes): item, shop, amount, day
-->     give each row to 2 branches
-->       Branch 1
-->         partial aggregate by item: count(*) AS count_state
-->         send to the shuffle with key item and columns item, count_state
-->       Branch 2
-->         filter amount > 3.00
-->         sort by day
-->         write table default.dear: shop, item, amount, into partitions by day
-->   Shuffle by item to 1 reducer
-->   Reduce
-->     final aggregate by item: count(count_state) as count
-->     write table default.items: item, count

-- mask: [\d.]+ seconds
explain analyze insert into items select item, count(*) from sales group by item;
--> Job 1
-->   Map over table default.sales (2 partitions, 2 files, 33 bytes): item
-->     partial aggregate by item: count(*) AS count_state
-->     send to the shuffle with key item and columns item, count_state
-->   Shuffle by item to 1 reducer
-->   Reduce
-->     final aggregate by item: count(count_state) as count
-->     write table default.items: item, count
-->   Took * in 1 map and 1 reducer: read 3 rows (33 bytes), shuffled 2 rows (20 bytes), wrote 2 rows (12 bytes)
select count(*) from items;
--> 0

explain drop table items;
--> The client carries out this statement itself, with no job
set skep.join.strategy=nested;
select * from sales join shops using (shop);
--! The setting skep.join.strategy must be auto, broadcast or shuffle, not 'nested'
