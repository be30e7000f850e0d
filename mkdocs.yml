site_name: Gin Rummy
