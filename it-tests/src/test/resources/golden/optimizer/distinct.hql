create table sales (shop string, item int, price int);
insert into sales values ('a', 1, 5), ('a', 1, 7), ('a', 2, 5), ('b', 1, null), ('b', null, 3), (null, 3, 3);

select shop, count(distinct item), sum(distinct item) from sales group by shop;
--> NULL	1	3
--> a	2	3
--> b	1	1
select shop, count(distinct item), count(distinct price), count(distinct item, price), count(*), avg(price) from sales group by shop;
--> NULL	1	1	1	1	3.0
--> a	2	2	3	3	5.666666666666667
--> b	1	1	0	2	3.0
select count(distinct item) filter (where price > 4), count(distinct item), sum(price) filter (where item = 1) from sales;
--> 2	3	12
select shop, count(distinct item) filter (where price > 5) from sales group by shop;
--> NULL	0
--> a	1
--> b	0
select count(distinct 1), max(distinct price) from sales;
--> 1	7
select shop, count(distinct price), sum(price) from sales group by rollup(shop);
--> NULL	1	3
--> NULL	3	23
--> a	2	17
--> b	1	3

-- No input.
select count(distinct 1) from sales where price > 99;
--> 0
select count(distinct item), count(*), sum(price), collect_list(shop) from sales where price > 99;
--> 0	0	NULL	[]
