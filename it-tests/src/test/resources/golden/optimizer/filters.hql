create table orders (id bigint, customer int, total decimal(9,2), note string);
create table customers (customer_id int, name string, country string);
insert into orders values (1, 1, 9.50, 'gift'), (2, 1, 20.00, null), (3, 2, 7.25, 'late'), (4, null, 1.00, 'cash');
insert into customers values (1, 'ann', 'NO'), (2, 'bo', 'PE'), (3, 'cy', 'PE');

-- Conditions cross equalities, and come out of an OR.
explain logical select name from orders, customers where customer = customer_id and customer_id < 3;
--> Return name
-->   Project name
-->     Inner join on customer_id = customer
-->       Filter customer_id < 3
-->         Scan default.customers: customer_id, name
-->       Filter customer < 3
-->         Scan default.orders: customer
explain logical select name from orders, customers
  where (customer = customer_id and country = 'NO' and total > 10) or (customer = customer_id and country = 'PE' and total < 8);
--> Return name
-->   Project name
-->     Inner join on customer_id = customer AND ((country = 'NO' AND total > 10.00) OR (country = 'PE' AND total < 8.00))
-->       Filter country IN ('NO', 'PE')
-->         Scan default.customers: customer_id, name, country
-->       Filter total > 10.00 OR total < 8.00
-->         Scan default.orders: customer, total

-- An outer join whose padded rows are dropped is an inner one, and one that keeps only those is an anti join.
explain logical select name from customers left join orders on customer = customer_id where total > 8;
--> Return name
-->   Project name
-->     Inner join on customer_id = customer
-->       Scan default.customers: customer_id, name
-->       Project customer
-->         Filter total > 8.00
-->           Scan default.orders: customer, total
explain logical select name from customers left join orders on customer = customer_id where customer is null;
--> Return name
-->   Project name
-->     Anti join on customer = customer_id
-->       Scan default.customers: customer_id, name
-->       Scan default.orders: customer
select name, id from customers left join orders on customer = customer_id where coalesce(total, 0) < 8;
--> bo	3
--> cy	NULL
select name, id from customers left join orders on customer = customer_id and country = 'PE';
--> ann	NULL
--> bo	3
--> cy	NULL
select name, id from customers full join orders on customer = customer_id where id > 2;
--> bo	3
--> NULL	4

-- Only conditions on keys pass an aggregate or a window.
explain logical select * from (select customer, sum(total) s from orders group by customer) t where customer = 1 and s > 5;
--> Return customer, sum
-->   Filter sum > 5.00
-->     Aggregate by customer: sum(total) AS sum
-->       Filter customer = 1
-->         Scan default.orders: customer, total
explain logical select id from (select id, customer, rank() over (partition by customer order by total) r from orders) t
  where customer = 1 and r = 1 and id > 0;
--> Return id
-->   Project id
-->     Filter id > 0 AND rank = 1
-->       Window partitioned by customer ordered by total: rank() RANGE BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW AS rank
-->         Filter customer = 1
-->           Scan default.orders: id, customer, total
select * from (select count(*) n from orders) t where 1 = 0;

-- A branch that cannot have rows goes, with what hangs on it.
explain logical select * from (select 'o' kind, id from orders union all select 'c', customer_id from customers) t where kind = 'o';
--> Return kind, id
-->   Project 'o' AS kind, id
-->     Scan default.orders: id
explain logical select name, id from customers left join (select * from orders limit 0) o on customer = customer_id;
--> Return name, id
-->   Project name, NULL AS id
-->     Scan default.customers: name
select count(*), max(name) from customers join (select * from orders where false) o on customer = customer_id;
--> 0	NULL

explain logical select id from (select id from orders union all select id + 1 from orders) t limit 2;
--> Return id
-->   Limit 2
-->     Union all: id
-->       Limit 2
-->         Scan default.orders: id
-->       Project id + 1 AS _c0
-->         Limit 2
-->           Scan default.orders: id
explain logical select count(*) from (select * from orders order by total) t;
--> Return count
-->   Aggregate: count(*) AS count
-->     Scan default.orders

create table visits (page string) partitioned by (day date, site int);
insert into visits values ('a', date '2024-01-01', 1), ('b', date '2024-01-02', 1), ('c', date '2024-02-01', 2), ('d', null, 2);
explain logical select page from visits where month(day) = 1 and page <> 'a';
--> Return page
-->   Filter page <> 'a'
-->     Scan default.visits (2 partitions): page
explain logical select page from visits where (site = 1 and page = 'a') or day is null;
--> Return page
-->   Project page
-->     Filter (site = 1 AND page = 'a') OR day IS NULL
-->       Scan default.visits (3 partitions): page, day, site
explain logical select page from visits join customers on site = customer_id where customer_id = 2;
--> Return page
-->   Project page
-->     Inner join on site = customer_id
-->       Scan default.visits (2 partitions): page, site
-->       Filter customer_id = 2
-->         Scan default.customers: customer_id
select page from visits where day is null or day > '2024-01-01';
--> b
--> c
--> d
select page from visits where page = 'a' and site + 2147483646 > 0;
--> a
