create table orders (id bigint, customer int, total decimal(9,2), note string);
create table customers (customer_id int, name string, country string);
insert into orders values (1, 1, 9.50, 'gift'), (2, 1, 20.00, null), (3, 2, 7.25, 'late'), (4, null, 1.00, 'cash');
insert into customers values (1, 'ann', 'NO'), (2, 'bo', 'PE'), (3, 'cy', 'PE');

create table countries (code string, currency string);
insert into countries values ('NO', 'NOK'), ('PE', 'PEN');

-- No product is formed, though the first two tables have no key in common.
explain logical select id, currency from orders, countries, customers where customer = customer_id and country = code;
--> Return id, currency
-->   Project currency, id
-->     Inner join on customer_id = customer
-->       Project currency, customer_id
-->         Inner join on code = country
-->           Scan default.countries: code, currency
-->           Scan default.customers: customer_id, country
-->       Scan default.orders: id, customer
select id, currency from orders, countries, customers where customer = customer_id and country = code;
--> 1	NOK
--> 2	NOK
--> 3	PEN

explain logical select name from customers where exists (select 1 from orders where customer = customer_id);
--> Return name
-->   Project name
-->     Semi join on customer = customer_id
-->       Scan default.customers: customer_id, name
-->       Scan default.orders: customer
explain logical select name from customers where customer_id not in (select customer from orders);
--> Return name
-->   Project name
-->     Filter has_null IS NULL OR (NOT has_null AND customer_id IS NOT NULL)
-->       Left join
-->         Anti join on customer_id = customer
-->           Scan default.customers: customer_id, name
-->           Scan default.orders: customer
-->         Aggregate: max(customer IS NULL) AS has_null
-->           Scan default.orders: customer
explain logical select id from orders o where total > (select avg(total) from orders where customer = o.customer);
--> Return id
-->   Project id
-->     Inner join on customer = customer AND total > avg
-->       Scan default.orders: id, customer, total
-->       Aggregate by customer: avg(total) AS avg
-->         Scan default.orders: customer, total

-- A join that can neither add nor drop a row goes when nothing reads it.
explain logical select name from customers left join (select customer, count(*) n from orders group by customer) o on customer = customer_id;
--> Return name
-->   Scan default.customers: name

-- A CTE runs once, for the rows that any of its readers wants.
explain logical with spent as (select customer, sum(total) amount from orders group by customer)
  select a.amount, b.amount from spent a, spent b where a.customer = 1 and b.customer = 2;
--> Shared plan 0
-->   Aggregate by customer: sum(total) AS sum
-->     Filter customer IN (1, 2)
-->       Scan default.orders: customer, total
--> Return sum, sum
-->   Cross join
-->     Project sum
-->       Filter customer = 1
-->         Read shared plan 0: customer, sum
-->     Project sum
-->       Filter customer = 2
-->         Read shared plan 0: customer, sum
with spent as (select customer, sum(total) amount from orders group by customer)
  select a.amount, b.amount from spent a, spent b where a.customer = 1 and b.customer = 2;
--> 29.50	7.25

-- Subplans that differ only in the column that they read are not the same.
select * from (select max(name) from customers) a, (select max(country) m from customers) b;
--> cy	PE

-- Each insert scans and filters for itself.
create table cheap (id bigint);
create table dear (id bigint);
explain logical from orders insert into cheap select id where total < 9 insert into dear select id where total >= 9;
--> Write to table default.cheap: id
-->   Project id
-->     Filter total < 9.00
-->       Scan default.orders: id, total
--> Write to table default.dear: id
-->   Project id
-->     Filter total >= 9.00
-->       Scan default.orders: id, total

set skep.optimizer=false;
explain logical select name from orders, customers where customer = customer_id and exists (select 1 from countries where code = country);
--> Return name
-->   Project name
-->     Filter subquery
-->       Mark join on code = country as subquery
-->         Filter customer = customer_id
-->           Cross join
-->             Scan default.orders: id, customer, total, note, input__file__name, block__offset__inside__file
-->             Scan default.customers: customer_id, name, country, input__file__name, block__offset__inside__file
-->         Scan default.countries: code, currency, input__file__name, block__offset__inside__file
