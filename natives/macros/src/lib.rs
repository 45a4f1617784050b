//! The attribute that turns typed Rust methods into JASS natives.

use proc_macro::TokenStream;
use proc_macro2::TokenStream as Tokens;
use quote::{format_ident, quote};
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::{Error, FnArg, Ident, ImplItem, ImplItemFn, ItemImpl, LitStr, Pat, ReturnType, Token};

/// Registers the methods of an `impl Cx<'_>` block that carry a status, in a table called
/// `NATIVES` beside the block.
///
/// A method has its native's name, and one of `#[simulated]`, `#[approximate("how")]` and
/// `#[recorded]`. `#[also(Name, ...)]` binds further natives to it. Its parameters implement
/// `Argument`, and its result `Return`.
///
/// | Attribute | Meaning |
/// |-|-|
/// | `#[type_id(kind = Unit \| Item)]` | That parameter is the id of such a type. One that does not exist gets a warning |
/// | `#[screen]` | It only reads a screen: that of its first parameter if that is a player, else the local one |
/// | `#[dialogs]` | The same, if all that it reads there is the dialogs |
/// | `#[desync(Quiet)]`, `#[desync(Local(Camera))]` | Its `DesyncRole`. On the block, that of each method which names none. The default is `Effect` |
/// | `#[makes_scenery]` | It makes a thing that can leak and has an id outside the table of handles |
#[proc_macro_attribute]
pub fn natives(_: TokenStream, item: TokenStream) -> TokenStream {
    let mut block = syn::parse_macro_input!(item as ItemImpl);
    let shared = block.attrs.extract_if(.., |it| it.path().is_ident("desync")).last();
    let role = match shared.map(|it| it.parse_args_with(parse_desync)).transpose() {
        Ok(role) => role.unwrap_or_else(|| quote!(Effect)),
        Err(error) => return error.into_compile_error().into(),
    };
    let rows = block.items.iter_mut().filter_map(|item| match item {
        ImplItem::Fn(method) => {
            Some(rows(method, role.clone()).unwrap_or_else(Error::into_compile_error))
        }
        _ => None,
    });
    let rows: Tokens = rows.collect();
    quote! {
        #[allow(non_snake_case, clippy::too_many_arguments)]
        #block

        pub(crate) static NATIVES: crate::binding::Table = crate::binding::Table::Natives(&[#rows]);
    }
    .into()
}

/// Takes our attributes off a method, and returns its rows of the table.
fn rows(method: &mut ImplItemFn, mut role: Tokens) -> syn::Result<Tokens> {
    let name = method.sig.ident.clone();
    let (mut status, mut names) = (None, vec![name.clone()]);
    let (mut is_approximate, mut reads_screen, mut type_id) = (false, false, None);
    let (mut makes_scenery, mut reads_dialogs) = (false, false);
    for attribute in std::mem::take(&mut method.attrs) {
        match attribute.path().get_ident().map(Ident::to_string).as_deref() {
            Some("simulated") => status = Some(quote!(Simulated)),
            Some("recorded") => status = Some(quote!(Recorded)),
            Some("approximate") => {
                let how: LitStr = attribute.parse_args()?;
                (status, is_approximate) = (Some(quote!(Approximate(#how))), true);
            }
            Some("screen") => reads_screen = true,
            Some("dialogs") => reads_dialogs = true,
            Some("makes_scenery") => makes_scenery = true,
            Some("desync") => role = attribute.parse_args_with(parse_desync)?,
            Some("type_id") => type_id = Some(attribute.parse_args_with(parse_type_id)?),
            Some("also") => names.extend(
                attribute.parse_args_with(Punctuated::<Ident, Token![,]>::parse_terminated)?,
            ),
            _ => method.attrs.push(attribute),
        }
    }
    let Some(status) = status else {
        let message = "a native needs #[simulated], #[approximate(\"how\")] or #[recorded]";
        let is_native = name.to_string().starts_with(char::is_uppercase);
        return if is_native { Err(Error::new(name.span(), message)) } else { Ok(Tokens::new()) };
    };

    let parameters = method.sig.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(parameter) => Some(parameter),
        FnArg::Receiver(_) => None,
    });
    let types: Vec<_> = parameters.clone().map(|parameter| &parameter.ty).collect();
    let cells: Vec<_> = (0..types.len()).map(|index| format_ident!("cell{index}")).collect();
    let count = cells.len();
    let returns = match &method.sig.output {
        ReturnType::Default => quote!(()),
        ReturnType::Type(_, ty) => quote!(#ty),
    };
    let names: Vec<_> = names.iter().map(Ident::to_string).collect();
    let check = type_id.map(|(wanted, kinds)| {
        let is_wanted = |pat: &Pat| matches!(pat, Pat::Ident(name) if name.ident == wanted);
        let place = parameters.clone().position(|parameter| is_wanted(&parameter.pat));
        let cell = &cells[place.ok_or_else(|| Error::new(wanted.span(), "no such parameter"))?];
        Ok::<_, Error>(quote!(cx.check_type_id(#cell, &[#(formats::Kind::#kinds),*]);))
    });
    let (check, note) =
        (check.transpose()?, is_approximate.then(|| quote!(cx.note_approximate();)));
    let mut call = quote! {
        |cx| {
            let [#(#cells),*] = cx.engine.arguments::<#count>();
            #check
            #(let Some(#cells) = <#types as crate::binding::Argument>::read(cx, #cells) else {
                return Ok(0);
            };)*
            #note
            let result = cx.#name(#(#cells),*);
            crate::binding::Return::write(result, cx)
        }
    };
    let is_shared = method.sig.receiver().is_some_and(|it| it.mutability.is_none());
    let only_reads = is_shared && !reads_screen && !reads_dialogs;
    if reads_screen {
        call = quote!(|cx| cx.read_screen(#call));
    } else if reads_dialogs {
        call = quote!(|cx| cx.read_dialogs(#call));
    }
    Ok(quote! {
        crate::binding::Native {
            names: &[#(#names),*],
            status: sim::Support::#status,
            signature: Some(crate::binding::Signature {
                params: &[#(<#types as crate::binding::Argument>::TYPE),*],
                returns: <#returns as crate::binding::Return>::TYPE,
            }),
            bound: crate::binding::Bound {
                call: #call,
                desync: crate::binding::DesyncRole::#role,
                makes_scenery: #makes_scenery,
                only_reads: #only_reads,
            },
        },
    })
}

/// `Role` or `Role(Variation)`.
fn parse_desync(input: ParseStream<'_>) -> syn::Result<Tokens> {
    let role: Ident = input.parse()?;
    if input.is_empty() {
        return Ok(quote!(#role));
    }
    let inner;
    syn::parenthesized!(inner in input);
    let variation: Ident = inner.parse()?;
    Ok(quote!(#role(crate::binding::Variation::#variation)))
}

/// `parameter = Kind | Kind`.
fn parse_type_id(input: ParseStream<'_>) -> syn::Result<(Ident, Vec<Ident>)> {
    let parameter = input.parse()?;
    input.parse::<Token![=]>()?;
    let kinds = Punctuated::<Ident, Token![|]>::parse_separated_nonempty(input)?;
    Ok((parameter, kinds.into_iter().collect()))
}
