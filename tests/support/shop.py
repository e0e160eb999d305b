"""A shop's page in the manner of page builders, form plugins and sliders, with barriers to tell apart."""

import secrets

PRODUCTS = ("roggenbrot", "brezel", "apfelstrudel")
SVG = '<svg aria-hidden="true" width="30" height="30"></svg>'


def photo(origin, name, number):
    file = f"{origin}/wp-content/uploads/2026/03/{name}"
    sizes = ", ".join(f"{file}-{width}x{width // 2}.jpg {width}w" for width in (300, 768, 1024, 1536))
    return (
        f'<img decoding="async" width="80" height="40" src="{file}-1024x512.jpg" class="wp-image-{number}" '
        f'srcset="{sizes}" sizes="80px">'
    )


def product(origin, number, name):
    return f"""<li class="product type-product post-{number} instock product_cat-{name}">
      <a class="quick-view" href="{origin}/produkt/{name}/">{SVG}</a>
      <a href="?add-to-cart={number}&amp;_wpnonce={secrets.token_hex(5)}" data-quantity="1"
        class="button product_type_simple add_to_cart_button ajax_add_to_cart" data-product_id="{number}"
        data-product_sku="{name}" data-success_message="{name} liegt jetzt in Ihrem Warenkorb und wartet dort auf Sie"
        aria-describedby="woocommerce_loop_add_to_cart_link_describedby_{number}" rel="nofollow">{SVG}</a>
      <button class="wish wish-{number}" data-product-id="{number}">{SVG}</button>
      <span class="price" style="color:#999">{number},00 €</span></li>"""


def page(origin, *, products=PRODUCTS, photos=(("backstube", 7), ("theke", 8)), fields=(1, 2), slide=0, more=""):
    logo = f"{origin}/wp-content/uploads/2025/01/cropped-logo"
    logos = ", ".join(f"{logo}-{width}x{width}.png {width}w" for width in (100, 150, 300, 600))
    slides = [
        f'<div class="swiper-slide {state}"><img src="{origin}/slides/{name}.jpg" width="40" height="40"></div>'
        for name, state in (("sommer", "swiper-slide-duplicate"), ("winter", "swiper-slide-active"), ("sommer", ""))
    ]
    dots = [
        f'<span role="button" tabindex="0" class="dot{" dot-active" * (n == slide)}">{SVG}</span>' for n in range(3)
    ]
    inputs = [f'<p><input id="wpforms-31-field_{n}" name="wpforms[fields][{n}]" type="text"></p>' for n in fields]
    return f"""<!doctype html><html lang="de"><meta charset="utf-8"><title>Laden</title><body>
    <header id="masthead"><img width="40" height="40" src="{logo}.png" class="custom-logo" srcset="{logos}">
      <button class="menu-toggle elementor-element-{secrets.token_hex(4)[:7]}" aria-expanded="false">{SVG}</button>
    </header>
    <main><h1>Laden</h1>
      <div class="entry-content">{"".join(photo(origin, *one) for one in photos)}{more}</div>
      <div class="swiper" id="swiper-wrapper-{secrets.token_hex(8)}">{"".join(slides + dots)}</div>
      <ul class="products">{"".join(product(origin, 20 + n, name) for n, name in enumerate(products))}</ul>
      <form>{"".join(inputs)}<p><input type="number" id="quantity_{secrets.token_hex(7)}" name="quantity"></p>
        <p><select name="filiale"><option>Mitte</option></select></p></form>
    </main>
    <footer id="colophon">
      <a class="social" href="https://fotos.example/laden">{SVG}</a>
      <a class="social" href="https://videos.example/laden">{SVG}</a>
    </footer></body></html>"""
