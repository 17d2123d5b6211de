-- These choices rest on samples, which are taken only of tables this large.
create table items as select pos item, concat('item ', pos) label, pos % 100 kind from (select posexplode(split(space(999), ' '))) n;
create table shops as select pos shop, pos % 2 region from (select posexplode(split(space(19), ' '))) n;
create table sales as
  select a.item * 1000 + b.item id, pmod(hash(concat(a.item, '/', b.item)) * 7L, 997) item, b.item % 20 shop, b.item % 7 amount
  from items a, items b;

-- The largest table streams, and meets the most selective one first.
explain logical select count(*) from shops s, items i, sales f where f.shop = s.shop and f.item = i.item and kind = 3 and region = 1;
--> Return count
-->   Aggregate: count(*) AS count
-->     Inner join on shop = shop
-->       Project shop
-->         Inner join on item = CAST(item AS bigint)
-->           Scan default.sales: item, shop
-->           Project item
-->             Filter kind = 3
-->               Scan default.items: item, kind
-->       Project shop
-->         Filter region = 1
-->           Scan default.shops: shop, region

-- Sales are counted for each shop before the join. A shop without any has no state to merge.
explain logical select s.shop, count(amount), sum(amount) from shops s left join sales f on s.shop * 2 = f.shop group by s.shop;
--> Return shop, count, sum
-->   Final aggregate by shop: count(count_state, NULL) FILTER (WHERE count_state IS NOT NULL) AS count, sum(sum_state, NULL) FILTER (WHERE sum_state IS NOT NULL) AS sum
-->     Left join on shop * 2 = shop
-->       Scan default.shops: shop
-->       Partial aggregate by shop: count(amount) AS count_state, sum(CAST(amount AS bigint)) AS sum_state
-->         Scan default.sales: shop, amount
select s.shop, count(amount), sum(amount) from shops s left join sales f on s.shop * 2 = f.shop where s.shop between 8 and 10 group by s.shop;
--> 8	50000	149000
--> 9	50000	151000
--> 10	0	NULL

-- A state that is matched several times is merged as often.
select region, count(*), avg(amount) from shops s join sales f on s.region = f.shop group by region;
--> 0	500000	2.94
--> 1	500000	2.96

explain logical select shop, amount, count(*) from sales group by rollup(shop, amount);
--> Return shop, amount, count
-->   Project shop, amount, count
-->     Final aggregate by shop, amount, grouping__id: count(count_state) AS count
-->       Union all: shop, amount, grouping__id, count_state
-->         Expand to (shop, amount, 0, count_state), (shop, NULL, 1, count_state), (NULL, NULL, 3, count_state)
-->           Partial aggregate by shop, amount: count(*) FILTER (WHERE value) AS count_state
-->             Project shop, amount, TRUE AS value
-->               Scan default.sales: shop, amount
-->         Partial aggregate by shop, amount, grouping__id: count(*) FILTER (WHERE value) AS count_state
-->           Values (1 row): shop, amount, grouping__id, value
select shop, amount, count(*) from sales group by rollup(shop, amount) having shop is null or (shop = 0 and amount is null);
--> NULL	NULL	1000000
--> 0	NULL	50000
select amount, count(*) from sales where id < 0 group by rollup(amount);
--> NULL	0

-- The aggregate is spared the groups that the join would drop.
explain logical select count(*) from items i join (select item, id, sum(amount) total from sales group by item, id) t on i.item = t.item
  where label = 'item 5' and total > 2;
--> Return count
-->   Aggregate: count(*) AS count
-->     Inner join on item = CAST(item AS bigint)
-->       Project item
-->         Filter sum > 2
-->           Aggregate by item, id: sum(CAST(amount AS bigint)) AS sum
-->             Semi join on item = CAST(item AS bigint)
-->               Scan default.sales: id, item, amount
-->               Project item
-->                 Filter label = 'item 5'
-->                   Scan default.items: item, label
-->       Project item
-->         Filter label = 'item 5'
-->           Scan default.items: item, label
select count(*) from items i join (select item, id, sum(amount) total from sales group by item, id) t on i.item = t.item
  where label = 'item 5' and total > 2;
--> 572
select count(*) from sales where item = 5 and amount > 2;
--> 572
